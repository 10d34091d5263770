# Members, users, tokens and keys.
annotate:
  - actions: [member.list]
    everyday: true
    aliases: [members, who is on a project, project members and their roles, who the maintainers are, group members,
      who works on a project]
  - actions: [member.all]
    everyday: true
    aliases: [who has access, all members including inherited, who can see a project, effective permissions]
  - {actions: [member.get], everyday: true, aliases: [role of a user, is a user a member, check someone's access level]}
  - actions: [member.add]
    everyday: true
    aliases: [add a user to a project, add a user to a group, grant someone access,
      add a member as developer or maintainer, bring someone onto a team, let a user into a project]
  - actions: [member.update]
    everyday: true
    aliases: [change a member's role, promote a user, demote a user, make someone a maintainer or owner,
      change when access expires, upgrade or downgrade access, give a member more or fewer permissions,
      extend a membership]
  - actions: [member.remove]
    everyday: true
    aliases: [remove a user from a project, remove a user from a group, revoke someone's access, kick a member out,
      leave a project or group, offboard]
  - actions: [member.invite]
    everyday: true
    aliases: [invite by email, send an invitation, invite someone to a project or group]
  - {actions: [member.invitations], aliases: [pending invitations, who was invited]}
  - {actions: [member.delete_invitation], aliases: [cancel or revoke an invitation, uninvite]}
  - actions: [member.requests]
    aliases: [access requests, who requested to join, people waiting to join, pending join requests]
  - {actions: [member.request_access], aliases: [request to join, ask for access]}
  - {actions: [member.approve_request], aliases: [accept an access request, approve a request to join]}
  - {actions: [member.reject_request], aliases: [deny an access request, reject a request to join]}
  - {actions: [member.billable], aliases: [seats in use, paid users, seat usage]}
  - {actions: [member.remove_billable], aliases: [free a seat]}
  - {actions: [member.copy], aliases: [import members from another project]}
  - {actions: [member_role.list], aliases: [custom roles]}
  - {actions: [member_role.create], aliases: [create a custom role]}
  - {actions: [member_role.delete], aliases: [delete a custom role]}
  - actions: [user.current]
    everyday: true
    aliases: [who am I, my profile, my account, my username and id, current user, logged in or authenticated user]
  - actions: [user.list]
    everyday: true
    aliases: [users, find a user by username or email, all accounts, user id for a username]
  - {actions: [user.get], everyday: true, aliases: [user profile, user details, who is a user]}
  - {actions: [user.create], everyday: true, aliases: [create an account, onboard a user, sign up a user]}
  - {actions: [user.update], aliases: [edit a user's profile, reset a user's password, make a user an admin]}
  - {actions: [user.delete], aliases: [delete an account]}
  - {actions: [user.block], everyday: true, aliases: [block a user, disable an account, prevent a user from signing in]}
  - {actions: [user.unblock], aliases: [unblock a user, unlock an account, reinstate a blocked user]}
  - {actions: [user.activate], aliases: [reactivate a user]}
  - {actions: [user.deactivate], aliases: [deactivate a dormant user]}
  - {actions: [user.approve], aliases: [approve a pending sign up]}
  - {actions: [user.reject], aliases: [reject a pending sign up]}
  - actions: [user.events]
    everyday: true
    aliases: [my activity, user activity, what I did recently, what a user has been doing, my contributions,
      "what I worked on today, yesterday or this week"]
  - {actions: [user.activities], aliases: [last active dates, inactive users]}
  - {actions: [user.counts], aliases: ["how many merge requests, issues and todos I have"]}
  - {actions: [user.projects], aliases: [projects owned by a user, someone's personal projects]}
  - {actions: [user.starred_projects], aliases: [my starred projects]}
  - {actions: [user.contributed_projects], aliases: [projects I contributed to]}
  - {actions: [user.memberships], aliases: [groups and projects a user belongs to]}
  - {actions: [user.ssh_keys], everyday: true, aliases: [ssh keys, my public keys]}
  - {actions: [user.add_ssh_key], everyday: true, aliases: [add my ssh key, upload a public key]}
  - {actions: [user.delete_ssh_key], everyday: true, aliases: [remove my ssh key]}
  - {actions: [user.find_ssh_key], aliases: [who owns an ssh key fingerprint]}
  - {actions: [user.add_gpg_key], everyday: true, aliases: [add my signing key]}
  - {actions: [user.gpg_keys], aliases: [my signing keys]}
  - {actions: [user.emails], aliases: [my email addresses]}
  - {actions: [user.add_email], aliases: [add an email address to my account]}
  - {actions: [user.delete_email], aliases: [remove my email address]}
  - {actions: [user.status], aliases: [my status message, is a user busy]}
  - actions: [user.set_status]
    everyday: true
    aliases: [set my status, mark myself busy or away, out of office, set a vacation message, clear my status,
      tell people I am on holiday or leave, set my availability]
  - {actions: [user.follow], aliases: [follow someone]}
  - {actions: [user.unfollow], aliases: [stop following someone]}
  - {actions: [user.followers], aliases: [my followers, who follows a user]}
  - {actions: [user.following], aliases: [people I follow]}
  - {actions: [user.disable_two_factor], aliases: [reset two factor for a user]}
  - {actions: [user.notifications], aliases: [my notification settings, notification level]}
  - actions: [user.update_notifications]
    aliases: [change my notification level, mute a project or group, watch a project, reduce notification emails]
  - {actions: [user.update_avatar], aliases: [upload my avatar]}
  - actions: [access.current_token]
    everyday: true
    aliases: [my token's scopes, when my token expires, which token I am using, is my token valid]
  - {actions: [access.personal_tokens], everyday: true, aliases: [my personal access tokens, my tokens, expiring tokens]}
  - actions: [access.create_personal_token]
    everyday: true
    aliases: [create a personal access token, create a token for myself]
  - actions: [access.revoke_personal_token]
    everyday: true
    aliases: [revoke a personal access token, revoke a leaked token]
  - {actions: [access.rotate_personal_token], everyday: true, aliases: [rotate a personal access token]}
  - {actions: [access.rotate_current_token], aliases: [rotate my token]}
  - {actions: [access.tokens], everyday: true, aliases: [project access tokens, group access tokens]}
  - actions: [access.create_token]
    everyday: true
    aliases: [create a project access token, create a group access token, token for a bot or script in a project]
  - {actions: [access.rotate_token], aliases: [rotate a project or group access token]}
  - {actions: [access.revoke_token], aliases: [revoke a project or group access token]}
  - {actions: [access.identify_token], aliases: [whose token is this]}
  - {actions: [access.deploy_keys, access.deploy_tokens], everyday: true}
  - actions: [access.create_deploy_key]
    everyday: true
    aliases: [add an ssh key to a project, give a server ssh access to a repository]
  - {actions: [access.create_deploy_token], aliases: [create read only credentials for the registry or repository]}
  - {actions: [access.enable_deploy_key], aliases: [reuse a deploy key in another project]}
  - {actions: [access.create_impersonation_token], aliases: [impersonate a user, act as another user]}
  - {actions: [access.create_application], aliases: [register an oauth application, get a client id and secret]}
  - {actions: [access.applications], aliases: [oauth applications]}
  - {actions: [enterprise_user.list], aliases: [managed accounts]}
  - {actions: [identity.ldap_groups], aliases: [active directory groups]}
  - {actions: [identity.create_ldap_link], aliases: [map an ldap group to a role]}
  - {actions: [identity.create_saml_link], aliases: [map an sso group to a role]}
  - {actions: [identity.saml_identities], aliases: [sso identities]}
  - {actions: [member.pending], aliases: [members waiting for a seat]}
  - {actions: [user.ban], aliases: [ban a spammer or abusive user]}
  - {actions: [user.avatar], aliases: [gravatar]}
  - {actions: [user.update_preferences], aliases: [change my diff view preferences]}
  - actions: [user.update_global_notifications]
    aliases: [change my default notification level, get fewer or more emails]
  - {actions: [user.create_support_pin], aliases: [verify my identity to support]}
  - {actions: [user.associations_count], aliases: [what a user owns]}
  - {actions: [access.create_service_account], aliases: [create a bot user, account for automation]}
  - {actions: [access.service_accounts], aliases: [bot users]}
  - {actions: [access.revoke_current_token], aliases: [revoke my token, log out]}
  - {actions: [access.create_user_token], aliases: [create a token on behalf of a user]}
  - {actions: [access.deploy_keys], aliases: [ssh keys with access to a repository]}
  - {actions: [member.approve_request], aliases: [admit someone who requested access]}
  - {actions: [member.get], aliases: [permissions that a user has]}
  - {actions: [member.billable], aliases: [how many seats are used]}
  - {actions: [member.remove], aliases: [end or cut access to a project]}
  - {actions: [access.revoke_personal_token], aliases: [delete a pat]}
  - {actions: [access.create_deploy_token], everyday: true}
