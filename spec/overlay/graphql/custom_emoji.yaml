actions:
  - id: group.custom_emoji
    summary: List a group's custom emoji.
    aliases: [our own emoji, custom reactions of a group]
    graphql: |
      query($group_id: ID!, $include_ancestor_groups: Boolean, $first: Int, $after: String) {
        group(fullPath: $group_id) {
          customEmoji(includeAncestorGroups: $include_ancestor_groups, first: $first, after: $after) {
            count
            pageInfo { hasNextPage endCursor }
            nodes { name url created_at: createdAt }
          }
        }
      }
    result: group.customEmoji
    params:
      include_ancestor_groups: {help: Add the emoji of the groups above it.}

  - id: group.create_custom_emoji
    summary: Add a custom emoji to a group from an image's address.
    aliases: [new custom emoji, upload an emoji]
    graphql: |
      mutation($group_id: ID!, $name: String!, $url: String!) {
        createCustomEmoji(input: {groupPath: $group_id, name: $name, url: $url}) { errors customEmoji { name url } }
      }
    result: createCustomEmoji.customEmoji
    params:
      name: {help: "What people type between colons, in lower case."}
      url: {help: Where the image is served; GitLab keeps no copy.}

  - id: group.delete_custom_emoji
    summary: Delete a group's custom emoji by name.
    aliases: [remove a custom emoji]
    effect: destructive
    graphql: "mutation($name: CustomEmojiID!) { destroyCustomEmoji(input: {id: $name}) { errors } }"
    result: destroyCustomEmoji
    params:
      group_id: {}
      name:
        help: The emoji's name, without colons.
        lookup:
          graphql: |
            query($group_id: ID!, $first: Int, $after: String) {
              group(fullPath: $group_id) {
                customEmoji(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes { id name } }
              }
            }
          result: group.customEmoji
          match: name

views:
  custom_emoji:
    columns: [name, url, created_at]

annotate:
  - actions: ["group.*custom_emoji"]
    view: custom_emoji
    read_back: group.custom_emoji
    related: [group.custom_emoji, group.create_custom_emoji, group.delete_custom_emoji]
