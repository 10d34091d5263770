# Parameters that a release lacked, so that its callers passed them in extra, which takes no declared name.
annotate:
  - {actions: [ci.publish_component, package.create_distribution, package.update_distribution], params: {version: &extra {former_name: extra}}}
  - {actions: [issue.add_time_spent, merge_request.add_time_spent], params: {summary: *extra}}
  - {actions: [member.add], params: {member_role_id: *extra}}
  - {actions: [project.delete, group.delete], params: {permanently_remove|full_path: *extra}}
  - {actions: [search.query], params: {order_by|sort|search_type: *extra}}
  - {actions: [group.projects], params: {topic: *extra}}
  - {actions: [milestone.list], params: {search_title|containing_date|start_date|end_date: *extra}}
  - {actions: [merge_request.create_discussion], params: {commit_id: *extra}}
  - {actions: [package.image_tags], params: {sort|last: *extra}}
  - {actions: [job.download_artifact_by_ref], params: {search_recent_successful_pipelines: *extra}}
