package search

// How much a term counts, by its place in a text.
const (
	lightWeight      = 0.4  // get, list, my, who
	containerWeight  = 0.3  // the project that nearly everything is in
	impliedWeight    = 0.75 // the kind of a literal
	contentWeight    = 0.3  // after "saying" or "titled"
	clauseWeight     = 0.7  // after "and", "that" or "with"
	nameWeight       = 0.2  // a word of a name or a title
	contextWeight    = 0.5  // an object that an earlier step named
	placeDecay       = 0.95 // each term of a query against the one before
	incidentalWeight = 0.7  // a word that is in no action's name
	rarityPower      = 0.6  // damps the inverse document frequency
)

// How much a match counts, from 0 to 1.
const (
	idField            = 0.8
	aliasField         = 0.7
	aliasDilution      = 0.05 // for each alias of the action
	summaryField       = 0.6
	keywordField       = 0.3
	inflectionStrength = 0.85 // another form of the word, or a synonym
	synonymStrength    = 0.95 // for each step from a synonym to the first term of its group
	ambiguousStrength  = 0.85 // the same, for a term in several groups
	ownWordingFit      = 0.6  // from which a request is taken to quote a phrase
	idCarry            = 0.8  // a word of the id, counted for an alias that omits it
)

// The parts of a score, against 1 for an action whose words explain the whole query.
const (
	intentBonus     = 0.2  // read or write, as asked
	nounLean        = 0.6  // how surely a request with no verb is a read
	likelyRead      = 0.99 // the same for a plural, or after "get"
	subjectBonus    = 0.08 // it acts on the object that the request names first
	commandBonus    = 0.05 // and its id has the request's verb too
	commandLean     = 0.7  // how surely a command with an unknown verb is a write
	surelyLeans     = 0.3  // the lean from which a verb decides the intent
	numberBonus     = 0.05 // a list for a plural
	listBonus       = 0.04 // a list needs no id that the user may lack
	aliasBonus      = 0.02
	everydayBonus   = 0.15
	longNameCost    = 0.02 // for each word after the first
	paidCost        = 0.02 // an issue is likelier than an epic
	questionCost    = 0.1  // a write, for a request that is likely a read
	destructiveCost = 0.03
)

// How the steps of one query compare, in the same units.
const (
	laterStepCost = 0.15 // for each question or command before this one
	statementCost = 0.3  // a step that neither asks nor commands
	evenSteps     = 0.85 // the share of a step's best score that is taken from all of its scores
)

// When a search says more than its results.
const (
	hiddenLead        = 0.05 // by which an action that is not offered must beat those that are
	minFit            = 0.25 // below which nothing fits
	noObjectFit       = 0.6  // what is left of the fit of a request that names none of GitLab's objects
	unknownImportance = 1.5  // of a word that no action has, for the fit alone
)
