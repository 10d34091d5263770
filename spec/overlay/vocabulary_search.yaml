# How search reads the words of a request.
vocabulary:
  # A literal gives way to the kind of thing that it names, or is dropped if it has no kind. The first match wins.
  shapes:
    - {pattern: '^\S*!\d+$|/merge_requests/\d', kind: merge request}
    - {pattern: '^\S*#\d+$|/issues/\d', kind: issue}
    - {pattern: '^&\d+$|/epics/\d', kind: epic}
    - {pattern: '/pipelines/\d', kind: pipeline}
    - {pattern: '/jobs/\d', kind: job}
    - {pattern: '://.*/-/wikis', kind: wiki}
    - {pattern: '://.*/-/ci/editor', kind: ci yaml file}
    - {pattern: '://|^www\.|^[^@/]+\.(com|org|io|net|dev)$'}
    - {pattern: '^/workspace(/|$)'}
    - {pattern: '^@', kind: user}
    - {pattern: '^~', kind: label}
    - {pattern: '@', kind: email}
    - {pattern: '^[+-]1$', kind: reaction}
    - {pattern: '^v\d', kind: tag}
    - {pattern: '^\d+(\.\d+)?[hm](\d+m)?$', kind: time}
    - {pattern: '^[\d.:/-]+$'}
    - {pattern: '^LICEN[SC]E$', kind: license file}
    - {pattern: '^(CHANGELOG|CONTRIBUTING|CODEOWNERS|\.[a-z]+ignore)$', kind: file}
    - {pattern: '^[0-9a-f]{7,40}$', kind: commit}
    - {pattern: '^[A-Z0-9]+(_[A-Z0-9]+)+(=.*)?$', kind: variable}
    - {pattern: 'gitlab-ci', kind: ci yaml}
    - {pattern: '\.([a-z]{1,2}|json|ya?ml|toml|txt|xml|html|css|java|cpp|php|lock|mod|[jt]sx|ini|cfg|env|sql)$', kind: file}
    - {pattern: '^(feat|feature|fix|bugfix|hotfix|release|chore|origin)/|^(feat|feature|fix|bugfix|hotfix)-.{1,2}$', kind: branch}
    - {pattern: '/$', kind: directory}
    - {pattern: '^[^/]{3,}/[^/]{3,}$'}

  # Nouns that the stemmer would fold onto unrelated words: set, active, generate, author, depend, find, past.
  stems:
    settings: setting
    setting: setting
    activities: activity
    activity: activity
    generic: generic
    authorize: authorize
    dependencies: dependency
    dependency: dependency
    findings: finding
    finding: finding
    paste: paste

  # The things that requests are about. Their synonyms count too. A sentence without one is background.
  objects: [issue, merge request, project, repository, commit, branch, tag, release, milestone, label, epic, board,
    pipeline, job, file, directory, member, user, group, wiki, note, todo, snippet, variable, environment, runner,
    contributor, star, fork, reaction, discussion, hook, token, schedule, package, vulnerability, deployment, artifact,
    iteration, license, code]
  # Those that people call by their title: the slow login page bug.
  titled: [issue, epic, milestone, label, project, board]
  # How a sentence opens that asks nothing of GitLab.
  asides: [go to, navigate, head to, visit, log in, ask him, ask her, ask them, tell him, tell her, tell them, let him,
    let her, inform, message, send, make sure, do not, dont, you dont, you do not, you can, you could, round, remember,
    format, sort, use the format, save, it should, it must, the output, separate, the answer, your answer,
    give the answer, give your answer, provide the answer, report back, report it, report them]

  # What each function word does. A word may have several roles.
  function_words:
    # Says nothing.
    filler: [a, an, the, this, that, these, those, it, its, them, their, they, there, here, he, she, his, her, him, we,
      us, our, ours, you, your, i, is, are, was, were, be, been, being, am, do, does, did, done, has, have, had, having,
      can, could, would, should, will, shall, may, might, must, please, pls, kindly, just, really, actually, simply,
      quickly, also, too, very, so, then, than, and, or, but, if, whether, as, of, in, on, at, to, for, from, by, with,
      into, onto, within, inside, under, via, per, about, against, across, over, up, out, off, down, some, any, each,
      something, anything, anyone, anybody, thing, things, stuff, want, wants, wanna, need, needs, like, let, lets, im,
      id, ive, whats, hey, hi, hello, ok, okay, thanks, help, go, ahead, able, now, right, currently, still, already,
      yet, ever, got, gitlab, given, specific, particular, certain, existing, which, what, way, possible, try,
      permanently, completely, entirely, fully, properly, manually, automatically, finally, maybe, probably, somehow,
      anymore, far, lately, else, s, d, x, y, one, ones, among, first, well, only, instead, same, such, directly,
      following]
    # Counts for little.
    light: [get, list, my, me, mine, all, every, who, whom, when, where, why, how, much, not, no, another, other, new,
      single, its, own, someone, somebody, everyone, people, again, back, away, most, least, top, name, names, full]
    # Makes a question of the clause that it opens.
    asks: [what, whats, which, who, whom, whose, when, where, why, how, is, are, was, were, does, did, has, have, any,
      am, whether, anything, anyone, anybody]
    # Introduces a place rather than the thing acted on.
    preposition: [in, on, of, for, from, within, inside, under, across, at, to, into, onto, among]
    # Completes a verb, even from afar: turn it off.
    particle: [up, off, on, out, down, back, again, away, over, in]
    # Introduces the user's own content: saying, titled.
    quotes: [saying, says, titled, entitled, called, named, mentioning, containing, because, since, until, regarding]
    # Starts another clause.
    joins: [and, then, so, but, please]
    # Makes a noun of the next word.
    determiner: [a, an, the, this, that, these, those, my, our, your, their, its, his, her]
    # May be the object of a verb.
    pronoun: [it, them, me, us, him, someone, somebody, everyone, everything, all]
    # May introduce a noun that is wanted: I need a branch.
    wishes: [need, needs, want, wants, asked]
    # Introduces a clause that only describes, and so counts for less.
    qualifies: [and, then, so, when, whenever, that, which, who, whose, where, about, related, with]
