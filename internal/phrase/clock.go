package phrase

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"sluice/engine/model"
)

// Clock is what the model's clock and calendar show at a time: "Day 1, 10:42",
// or "Mon 10:42" and later "Week 2, Mon 10:42" if the run starts on a weekday.
func Clock(m *model.Model, t float64) string {
	if math.IsNaN(t) {
		return none
	}
	seconds, face := clockSeconds(m, t), TimeOfDay(m, t)
	if m.TimeUnit == model.Second && seconds%minute == 0 {
		face += ":00" // so that a running clock keeps its width
	}
	if _, weekday := m.Run.StartClock(); !weekday {
		return fmt.Sprintf("Day %d, %s", seconds/day+1, face)
	}
	face = weekdayName(int(seconds % week / day))[:3] + " " + face
	if seconds < week {
		return face
	}
	return fmt.Sprintf("Week %d, %s", seconds/week+1, face)
}

// TimeOfDay is what the model's clock shows at a time, such as "10:42". A model
// in seconds shows them too, unless they are 0.
func TimeOfDay(m *model.Model, t float64) string {
	if math.IsNaN(t) {
		return none
	}
	seconds := clockSeconds(m, t) % day
	face := fmt.Sprintf("%02d:%02d", seconds/hour, seconds%hour/minute)
	if m.TimeUnit == model.Second && seconds%minute != 0 {
		face += fmt.Sprintf(":%02d", seconds%minute)
	}
	return face
}

func clockSeconds(m *model.Model, t float64) int64 {
	const slack = 1e-3 // a third of an hour must not show as 19 minutes
	start, _ := m.Run.StartClock()
	return int64(min(max(0, start+t*m.TimeUnit.Seconds()+slack), 1e18))
}

// weekdayName counts from Monday.
func weekdayName(n int) string { return time.Weekday((n + 1) % 7).String() }

var clockPattern = regexp.MustCompile(`^(?:week ?(?P<week>\d{1,9})[ ,]+)?` +
	`(?:day ?(?P<day>\d{1,9})(?:[ ,]+|$)|(?P<weekday>[a-z]{2,9})[ ,.]*)?` +
	`(?:(?P<hours>\d{1,2})(?:[:.h](?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))?)? ?(?P<half>[ap]m)?)?$`)

// ParseClock gives the first model time at which the clock shows the text,
// such as "14:00", "2 pm", "Tue 06:00" or "Day 2, 06:00". A run that names no
// weekday starts on a Monday.
func ParseClock(m *model.Model, text string) (float64, error) {
	seconds, period, ok := readClock(strings.ToLower(strings.Join(strings.Fields(text), " ")), m.Run)
	if !ok {
		return 0, fmt.Errorf("%q is not a clock time such as 14:00 or Tue 06:00", text)
	}
	start, _ := m.Run.StartClock()
	if seconds < start && period == 0 {
		return 0, fmt.Errorf("%q is before the run starts, at %s", text, Clock(m, 0))
	}
	if seconds < start {
		seconds += math.Ceil((start-seconds)/period) * period
	}
	return (seconds - start) / m.TimeUnit.Seconds(), nil
}

// readClock gives seconds on the scale of [model.Run.StartClock], and the period
// after which the clock shows the same again: 0 for never.
func readClock(text string, run model.Run) (seconds, period float64, ok bool) {
	match := clockPattern.FindStringSubmatch(text)
	if match == nil || text == "" {
		return 0, 0, false
	}
	part := func(name string) string { return match[clockPattern.SubexpIndex(name)] }
	number := func(name string) float64 {
		v, _ := strconv.ParseFloat(cmp.Or(part(name), "0"), 64) // the pattern admits only digits
		return v
	}
	hours := number("hours")
	if half := part("half"); half != "" {
		if hours > 12 {
			return 0, 0, false
		}
		hours = math.Mod(hours, 12) + map[string]float64{"pm": 12}[half]
	}
	seconds = hours*hour + number("minutes")*minute + number("seconds")
	start, _ := run.StartClock()
	firstDay := math.Floor(start/day) * day
	weekday, named := findWeekday(part("weekday"))
	switch {
	case seconds > day:
		return 0, 0, false
	case part("week") != "":
		return seconds + weekday*day + (number("week")-1)*week, 0, named
	case part("weekday") != "":
		return seconds + weekday*day, week, named
	case part("day") != "":
		return seconds + firstDay + (number("day")-1)*day, 0, true
	}
	return seconds + firstDay, day, true
}

func findWeekday(prefix string) (float64, bool) {
	for n := range 7 {
		if prefix != "" && strings.HasPrefix(strings.ToLower(weekdayName(n)), prefix) {
			return float64(n), true
		}
	}
	return 0, false
}
