package model

import (
	"strings"
	"time"
)

// StartClock is what the clock shows at time 0, in seconds after midnight: of
// Monday if Start names a weekday. It is 0 if Start is empty or unreadable.
func (r Run) StartClock() (seconds float64, weekday bool) {
	seconds, weekday, _ = parseStart(r.Start)
	return seconds, weekday
}

func parseStart(start string) (seconds float64, weekday, ok bool) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(start, ",", " ")))
	if len(words) == 0 {
		return 0, false, true
	}
	for day := range 7 {
		name := strings.ToLower(time.Weekday((day + 1) % 7).String())
		if len(words[0]) >= 3 && strings.HasPrefix(name, words[0]) {
			seconds, weekday, words = float64(day)*Day.Seconds(), true, words[1:]
			break
		}
	}
	if len(words) == 0 {
		return seconds, weekday, true
	}
	for _, layout := range []string{"15:04", "15:04:05", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, strings.Join(words, "")); err == nil {
			return seconds + float64(t.Hour()*3600+t.Minute()*60+t.Second()), weekday, true
		}
	}
	return 0, false, false
}
