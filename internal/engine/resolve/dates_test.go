package resolve

import (
	"testing"
	"time"

	"gitlab-mcp/internal/catalog"
)

func check(effect catalog.Effect, name, format, text string) (string, error) {
	d := &Draft{Action: &catalog.Action{Effect: effect}}
	return d.checkDate(&catalog.Param{Name: name, Format: format}, text, time.Date(2027, time.April, 10, 15, 30, 0, 0, time.UTC))
}

func TestClearDatesAreSentInISO(t *testing.T) {
	for given, want := range map[string]string{
		"2028-02-29": "2028-02-29", "2027-3-5": "2027-03-05", "2027/03/05": "2027-03-05", "20270305": "2027-03-05",
		"March 5, 2027": "2027-03-05", "5th of march 2027": "2027-03-05", "Fri, 05 Mar 2027": "2027-03-05", "5-Mar-2027": "2027-03-05",
		"Sept 1st 2027": "2027-09-01", "1 August 2027": "2027-08-01", "05.03.2027": "2027-03-05", "25/03/2027": "2027-03-25",
		"03/25/2027": "2027-03-25", "3/3/2027": "2027-03-03", "": "",
		"2027-03-05T09:00:00.123+02:00": "2027-03-05T09:00:00.123+02:00", "2027-03-05T09:00Z": "2027-03-05T09:00Z",
		"2027-03-05 09:00:00 UTC": "2027-03-05 09:00:00 UTC", "March 5, 2027 at 9pm CET": "2027-03-05 9pm CET",
	} {
		if got, err := check(catalog.Write, "due_date", catalog.FormatDate, given); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", given, got, err, want)
		}
	}
}

func TestAWriteRefusesADateThatGitLabWouldMisread(t *testing.T) {
	for _, given := range []string{
		"2027-02-30", "2027-02-29", "2027-13-01", "next friday", "friday", "soon", "maybe", "05/03/2027", "March 2027", "March 5", "5",
		"1800000000", "27-03-05", "2027-03-05T25:00:00Z", "2027-03-05 or later", "tomorrow", "30d", "none",
	} {
		if got, err := check(catalog.Write, "due_date", catalog.FormatDate, given); err == nil {
			t.Errorf("%q was sent as %q", given, got)
		}
	}
}

func TestFiltersCountFromNow(t *testing.T) {
	for _, c := range []struct{ name, format, given, want string }{
		{"created_after", catalog.FormatDateTime, "90d", "2027-01-10T15:30:00Z"},
		{"created_after", catalog.FormatDateTime, "12 hours ago", "2027-04-10T03:30:00Z"},
		{"since", catalog.FormatDateTime, "yesterday", "2027-04-09T00:00:00Z"},
		{"since", catalog.FormatDateTime, "March 2027", "2027-03-01"},
		{"after", catalog.FormatDate, "2w", "2027-03-27"},
		{"after", catalog.FormatDate, "3mo", "2027-01-10"},
		{"expires_before", catalog.FormatDate, "30d", "2027-05-10"},
		{"expires_after", catalog.FormatDate, "1 year ago", "2026-04-10"},
		{"after", catalog.FormatDate, "3m", ""}, // minutes or months
	} {
		if got, err := check(catalog.Read, c.name, c.format, c.given); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s=%q gave %q, %v; want %q", c.name, c.given, got, err, c.want)
		}
	}
}
