package catalog

import "fmt"

// Risk is a reason why a write that destroys nothing at once still deserves consent.
type Risk string

// The risks.
const (
	RiskAccess     Risk = "access"
	RiskExposure   Risk = "exposure"
	RiskOutflow    Risk = "outflow"
	RiskProtection Risk = "protection"
	RiskLoss       Risk = "loss"
)

// Phrase says what a call with the risk does. It is empty for anything but a risk.
func (r Risk) Phrase() string {
	switch r {
	case RiskAccess:
		return "can give someone access"
	case RiskExposure:
		return "can show content to more people"
	case RiskOutflow:
		return "can send data out of GitLab"
	case RiskProtection:
		return "can weaken a protection"
	case RiskLoss:
		return "can delete or overwrite data"
	}
	return ""
}

// UnmarshalText reads a risk's name.
func (r *Risk) UnmarshalText(text []byte) error {
	*r = Risk(text)
	if r.Phrase() == "" {
		return fmt.Errorf("unknown risk %q: use access, exposure, outflow, protection or loss", text)
	}
	return nil
}
