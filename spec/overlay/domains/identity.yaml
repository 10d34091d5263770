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
