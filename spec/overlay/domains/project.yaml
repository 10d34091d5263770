domains:
  project:
    summary: >-
      Projects and their settings: create, fork, archive, transfer, webhooks, uploads, mirrors, Pages, topics. Badges,
      push rules and custom attributes of a project or group.
    mounts:
      /projects: ""
      /topics: topics
      P/pages/domains: pages_domains
      P/remote_mirrors: mirrors
      P/mirror/pull: pull_mirror
      P/error_tracking: error_tracking
      P/alert_management_alerts: alerts
      P/google_cloud/setup: google_cloud
      /project_aliases: aliases
      P/product_analytics/request: analytics
    names:
      POST /projects/user/{}: create_for_user
      POST P/fork: fork
      DELETE P/fork: unlink_fork
      POST P/fork/{}: link_fork
      GET P/users: users
      GET P/groups: groups
      DELETE P/share/{}: unshare
      POST PG/uploads: upload
      GET PG/uploads/{}/{}: download_upload
      GET PG/uploads/{}: download_upload_by_id
      DELETE PG/uploads/{}/{}: delete_upload
      DELETE PG/uploads/{}: delete_upload_by_id
      POST P/housekeeping: run_housekeeping
      POST P/repository_size: refresh_size
      POST P/hooks/{}/test/{}: test_hook
      POST P/hooks/{}/events/{}/resend: resend_hook_event
      POST P/mirror/pull: sync_pull_mirror
      GET /pages/domains: all_pages_domains
      PUT P/error_tracking/settings: create_error_tracking
      PATCH P/error_tracking/settings: update_error_tracking
      GET P/error_tracking/settings: error_tracking
      GET P/error_tracking/client_keys: error_tracking_keys
      POST P/error_tracking/client_keys: create_error_tracking_key
      DELETE P/error_tracking/client_keys/{}: delete_error_tracking_key
      GET P/google_cloud/setup/integrations.sh: google_cloud_script
      GET P/google_cloud/setup/runner_deployment_project.sh: google_cloud_runner_script
      POST P/product_analytics/request/load: query_analytics
      POST P/product_analytics/request/dry-run: check_analytics_query
      POST P/product_analytics/request/meta: analytics_metadata
      POST /topics/merge: merge_topics
      POST /markdown: render_markdown
      GET P/events: events
      GET /analytics/code_review: code_review_analytics
      PUT PG/custom_attributes/{}: set_custom_attribute
      GET P/avatar: avatar

annotate:
  - actions: [project.unlink_fork]
    summary: Remove the link between a fork and its source project.
  - actions: [project.link_fork]
    summary: Mark an existing project as a fork of another.
