domains:
  identity:
    summary: >-
      Single sign-on and directory sync of a group: SAML and SCIM identities, SAML and LDAP group links.
    tier: premium
    mounts:
      G/saml: saml_identities
      G/scim: scim_identities
      G/saml_group_links: saml_links
      G/ldap_group_links: ldap_links
    names:
      GET G/saml/identities: saml_identities
      GET G/scim/identities: scim_identities
      GET G/saml_users: saml_users
      POST G/ldap_sync: sync_ldap
      GET /ldap/groups: ldap_groups
      GET /ldap/{}/groups: ldap_groups
      DELETE G/ldap_group_links: delete_ldap_link
      DELETE G/ldap_group_links/{}: delete_ldap_link_by_cn
      DELETE G/ldap_group_links/{}/{}: delete_ldap_provider_link
    summaries:
      sync_ldap: Start an LDAP sync of a group.
      delete_ldap_link_by_cn: Delete a group's LDAP link by its common name.
      create_ldap_link: Give an LDAP group or filter a role in a group.
      create_saml_link: Give a SAML group a role in a group.
      delete_ldap_link: Delete a group's LDAP link by its provider and its common name or filter.
      delete_ldap_provider_link: Delete a group's LDAP link by a path of provider and common name.
      ldap_groups: Search the groups of an LDAP directory.

annotate:
  - actions: [identity.create_ldap_link]
    usage: Give cn or filter, not both. provider is the LDAP server's id, such as ldapmain.
    example: {group_id: my-group, provider: ldapmain, cn: developers, group_access: 30}
    aliases: [map an ldap group to a role]
    related: [identity.ldap_groups, identity.sync_ldap]
  - {actions: [identity.create_saml_link], aliases: [map an sso group to a role]}
  - {actions: [identity.delete_ldap_link], aliases: [unmap an ldap group or filter]}
  - {actions: [identity.delete_ldap_link_by_cn], aliases: [unmap an ldap group by common name]}
  - {actions: [identity.delete_ldap_provider_link], aliases: [unmap a group of one ldap server]}
  - {actions: [identity.delete_saml_identity], aliases: [unlink a user from sso]}
  - {actions: [identity.delete_saml_link], aliases: [unmap an sso group]}
  - {actions: [identity.delete_scim_identity], aliases: [unlink a user from scim provisioning]}
  - {actions: [identity.get_saml_identity], aliases: [which user has an sso name id]}
  - {actions: [identity.get_saml_link], aliases: [role that an sso group maps to]}
  - {actions: [identity.get_scim_identity], aliases: [which user has a scim external uid]}
  - {actions: [identity.ldap_groups], aliases: [active directory groups]}
  - {actions: [identity.ldap_links], aliases: [active directory mappings]}
  - {actions: [identity.saml_identities], aliases: [sso identities]}
  - {actions: [identity.saml_links], aliases: [sso group mappings]}
  - {actions: [identity.saml_users], aliases: [people who sign in with sso]}
  - {actions: [identity.scim_identities], aliases: [users provisioned by the identity provider]}
  - {actions: [identity.sync_ldap], aliases: [refresh members from active directory]}
  - {actions: [identity.update_saml_identity], aliases: [change the sso name id of a user]}
  - {actions: [identity.update_scim_identity], aliases: [change the scim external uid of a user]}
  - actions: [identity.delete_ldap_link_by_cn, identity.delete_ldap_provider_link]
    usage: >-
      It is an older form of identity.delete_ldap_link: prefer that.

domain_glossary:
  identity:
    uid: The user's present ID at the identity provider.
    extern_uid: The ID that replaces uid.
    cn: The LDAP group's common name. Not with filter.
    filter: LDAP query that selects users, instead of cn.
    provider: The server's name in GitLab's configuration, e.g. ldapmain or saml.
    saml_group_name: Exactly as the identity provider sends it.
    group_access: '10 guest, 15 planner, 20 reporter, 30 developer, 40 maintainer, 50 owner.'
