domains:
  user:
    summary: >-
      Users: who am I, profiles, status, activity, SSH and GPG keys, emails, notifications, following; for
      administrators, create, block and delete accounts.
    mounts:
      /users: ""
      /user: ""
    names:
      GET /user: current
      GET /user_counts: counts
      GET /user/status: status
      GET /users/{}/status: status
      PUT /user/status: set_status
      PATCH /user/status: update_status
      GET /events: events
      GET /users/{}/events: events
      GET /avatar: avatar
      GET /user/keys: ssh_keys
      GET /users/{}/keys: ssh_keys
      GET /user/keys/{}: get_ssh_key
      GET /users/{}/keys/{}: get_ssh_key
      POST /user/keys: add_ssh_key
      DELETE /user/keys/{}: delete_ssh_key
      POST /users/{}/keys: add_user_ssh_key
      DELETE /users/{}/keys/{}: delete_user_ssh_key
      GET /user/gpg_keys: gpg_keys
      GET /users/{}/gpg_keys: gpg_keys
      GET /user/gpg_keys/{}: get_gpg_key
      GET /users/{}/gpg_keys/{}: get_gpg_key
      POST /user/gpg_keys: add_gpg_key
      DELETE /user/gpg_keys/{}: delete_gpg_key
      POST /user/gpg_keys/{}/revoke: revoke_gpg_key
      POST /users/{}/gpg_keys: add_user_gpg_key
      DELETE /users/{}/gpg_keys/{}: delete_user_gpg_key
      POST /users/{}/gpg_keys/{}/revoke: revoke_user_gpg_key
      GET /user/emails: emails
      GET /users/{}/emails: emails
      POST /user/emails: add_email
      DELETE /user/emails/{}: delete_email
      POST /users/{}/emails: add_user_email
      DELETE /users/{}/emails/{}: delete_user_email
      GET /user/support_pin: support_pin
      GET /users/{}/support_pin: support_pin
      GET /keys: find_ssh_key
      GET /keys/{}: ssh_key_owner
      PUT /users/{}/custom_attributes/{}: set_custom_attribute
      GET PG/notification_settings: notifications
      GET /notification_settings: notifications
      PUT PG/notification_settings: update_notifications
      PUT /notification_settings: update_global_notifications
      DELETE /user/push_subscriptions: delete_push_subscription
