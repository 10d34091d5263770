# People undo a thing by naming it: "remove the ban" for unban.
annotate:
  - {actions: [user.unban], aliases: [remove a ban, undo a ban]}
  - {actions: [user.unblock], aliases: [remove the block on a user, let a user sign in again]}
  - {actions: [project.unarchive, group.unarchive], aliases: [undo archiving, take out of the archive]}
  - {actions: [environment.unprotect], aliases: [remove environment protection]}
  - actions: [issue.unsubscribe, merge_request.unsubscribe, label.unsubscribe]
    aliases: [remove my subscription, do not notify me]
  - {actions: [merge_request.unapprove], aliases: [do not approve]}
  - {actions: [tag.protect], aliases: [prevent tags from being deleted or overwritten, allow only maintainers to tag]}
  - {actions: [branch.protect], aliases: [prevent a branch from being deleted, allow only maintainers to push]}
