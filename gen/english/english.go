// Package english inflects the nouns of GitLab's routes.
package english

import (
	"strings"
	"unicode"
)

// IsPlural reports whether a noun, or the last word of a compound, is plural.
func IsPlural(noun string) bool { return Singular(noun) != noun }

// Singular returns the singular of a noun, or of the last word of a compound.
func Singular(noun string) string {
	switch {
	case hasSuffix(noun, "ss", "us", "alias", "sis", "tls", "dns", "jenkins"):
		return noun
	case hasSuffix(noun, "ies"):
		return strings.TrimSuffix(noun, "ies") + "y"
	case hasSuffix(noun, "nches", "tches", "rches", "shes", "sses", "xes", "statuses", "aliases"):
		return strings.TrimSuffix(noun, "es")
	}
	return strings.TrimSuffix(noun, "s")
}

// Plural returns the plural of a singular noun.
func Plural(noun string) string {
	switch {
	case hasSuffix(noun, "s", "x", "ch", "sh"):
		return noun + "es"
	case hasSuffix(noun, "y") && !hasSuffix(noun, "ay", "ey", "oy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// WithArticle puts "a" or "an" before a noun.
func WithArticle(noun string) string {
	vowel := strings.IndexAny(noun, "aeiouAEIOU") == 0
	for _, start := range []string{"use", "uni", "URL", "SSH", "LDAP", "MCP", "SBOM"} {
		if strings.HasPrefix(noun, start) {
			vowel = !vowel
		}
	}
	if vowel {
		return "an " + noun
	}
	return "a " + noun
}

// Words splits text into its lower-case runs of letters.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
}

var digits = strings.NewReplacer("0", " zero ", "1", " one ", "2", " two ", "3", " three ", "4", " four ", "5", " five ",
	"6", " six ", "7", " seven ", "8", " eight ", "9", " nine ")

// SpellDigits replaces each digit with its word, between spaces.
func SpellDigits(text string) string { return digits.Replace(text) }

func hasSuffix(text string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(text, suffix) {
			return true
		}
	}
	return false
}
