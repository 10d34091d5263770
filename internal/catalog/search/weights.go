package search

// How much a term counts, by its place in a text.
const (
	lightWeight      = 0.4  // get, list, my, who
	containerWeight  = 0.3  // the project that nearly everything is in
	impliedWeight    = 0.75 // the kind of a literal
	contentWeight    = 0.3  // after "saying" or "titled"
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
	idCarry            = 0.8  // a word of the id, counted for an alias that omits it
)

// The parts of a score, against 1 for an action whose words explain the whole query.
const (
	intentBonus     = 0.2  // read or write, as asked
	nounLean        = 0.6  // how surely a request with no verb is a read
	commandLean     = 0.7  // how surely a command with an unknown verb is a write
	surelyLeans     = 0.3  // the lean from which a verb decides the intent
	numberBonus     = 0.05 // a list for a plural
	listBonus       = 0.02 // a list needs no id that the user may lack
	aliasBonus      = 0.02
	everydayBonus   = 0.15
	longNameCost    = 0.02 // for each word after the first
	paidCost        = 0.02 // an issue is likelier than an epic
	questionCost    = 0.1  // a write, for a request that is surely a read
	destructiveCost = 0.03
)
