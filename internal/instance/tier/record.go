package tier

import "time"

// diskFolder names the version of the records; change it when their meaning does.
const diskFolder = "tiers-v1"

// record is a decision that expires.
type record struct {
	Decision
	Expires time.Time `json:"expires"`
}

// fresh distrusts an expiry that is too far off, as after the clock was set back.
func (r record) fresh(now time.Time) bool {
	left := r.Expires.Sub(now)
	return left > 0 && left <= r.lifetime()
}
