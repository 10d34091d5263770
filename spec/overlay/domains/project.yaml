domains:
  project:
    summary: >-
      Projects (repos) and their settings: find, create, fork, star, archive, transfer, share, activity, webhooks,
      uploads (attachments), mirrors, Pages, topics, error tracking, Markdown rendering. Badges, push rules and custom
      attributes of a project or group.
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
    nouns:
      hook_header: custom header of a project's webhook
      hook_variable: URL variable of a project's webhook
      alert_metric_image: metric image of an alert
      alias: project alias
      topic: project topic
      mirror: push mirror
      pages_domain: Pages domain
    summaries:
      all_pages_domains: List every Pages domain of the instance.
      create_for_user: Create a project for another user, as an administrator.
      check_analytics_query: Check a product analytics query without running it.
      query_analytics: Run a product analytics query.
      analytics_metadata: Get the metadata of a project's product analytics.
      code_review_analytics: List review statistics for a project's open merge requests.
      error_tracking: Get a project's error tracking settings.
      create_error_tracking: Set up error tracking for a project.
      groups: List the ancestor groups of a project.
      pages: Get a project's Pages settings.
      update_pages: Change a project's Pages settings.
      delete_pages: Unpublish a project's Pages site.
      pages_access: Check that you may read a project's Pages site.
      refresh_size: Recalculate the size of a project's repository.
      render_badge: Preview a badge's URLs with their placeholders filled.
      render_markdown: Render GitLab Flavored Markdown as HTML.
      restore: Restore a project that is marked for deletion.
      run_housekeeping: Start housekeeping of a project's repository.
      share: Give a group access to a project.
      unshare: Take away a group's access to a project.
      starrers: List the users who starred a project.
      transfer: Move a project to another namespace.
      upload: Upload a file to link from Markdown in a project or group.
      download_upload: Download an attachment by the secret and file name in its link.
      download_upload_by_id: Download an attachment by its id.
      delete_upload_by_id: Delete an attachment by its id.
      merge_topics: Merge one project topic into another.
      mirrors: List the push mirrors of a project.
      test_hook: Send a test event to a project's webhook.
      events: List the recent activity of a project.
      list: List or filter the projects that you can see.
      update: Change a project's name, description, visibility or settings.
      archive: Archive a project, making it read-only.
      languages: Get the share of each programming language in a project.
      users: List the users who can be assigned or mentioned in a project.
      statistics: Count a project's Git fetches over the last 30 days.
      storage: Get where a project's repository is stored, as an administrator.
      delete_upload: Delete an attachment by the secret and file name in its link.
      uploads: List the attachments (uploads) of a project or group.
      hook_events: List the recent deliveries of a project's webhook.
      resend_hook_event: Send a delivery of a project's webhook again.
      invited_groups: List the groups that were given access to a project.
      share_locations: List the groups that a project can be shared with.
      transfer_locations: List the groups that a project can be moved to.
      mirror_public_key: Get the SSH public key that a push mirror signs in with.
      sync_mirror: Update a push mirror now.
      sync_pull_mirror: Fetch a pull mirror's upstream now.
      pull_mirror: Get the settings and status of a project's pull mirror.
      update_pull_mirror: Set up or change a project's pull mirror.
      create_push_rule: Set up the push rules of a project or group.
      update_error_tracking: Turn a project's error tracking on or off.
      google_cloud_script: Get the shell script that sets up a project's Google Cloud integrations.
      google_cloud_runner_script: Get the shell script that prepares Google Cloud for a project's runners.
      get: Get a project's default branch, visibility and settings.
      create: Create a project with a new repository.
      delete: Delete a project with its repository, issues and merge requests.
      fork: Fork a project, copying it into another namespace.
      star: Star a project as one of your favorites.
      unstar: Remove your star from a project.
      unarchive: Make an archived project writable again.
      create_alert_metric_image: Upload a metric image to an alert.
      update_alert_metric_image: Change the link on an alert's metric image.
      create_alias: Give a project an alias that Git can clone it by.
      get_alias: Get the project that an alias points to.
      create_error_tracking_key: Create a client key (DSN) for a project's error tracking.
      create_pages_domain: Add a custom domain to a project's Pages site.
      get_pages_domain: Get a custom Pages domain, with its certificate and verification code.
      update_pages_domain: Change the certificate of a custom Pages domain.
      verify_pages_domain: Check the DNS record that proves ownership of a custom Pages domain.
      create_topic: Create a project topic, as an administrator.
      update_topic: Change a topic's name, description or avatar, as an administrator.
      delete_topic: Delete a topic and take it off every project, as an administrator.
      get_topic: Get a topic's description and project count.
      update_security_settings: Turn secret push protection on or off for a project.
      delete_alias: Delete a project alias, so that Git no longer accepts that name.

annotate:
  - actions: [project.unlink_fork]
    summary: Remove the link between a fork and its source project.
  - actions: [project.link_fork]
    summary: Mark an existing project as a fork of another.
