package phrase

import (
	"math"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
)

// Lengths of time, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	week   = 7 * day
)

// Unit is the short name of a time unit.
func Unit(u model.TimeUnit) string {
	switch u {
	case model.Second:
		return "s"
	case model.Hour:
		return "h"
	case model.Day:
		return "days"
	default:
		return "min"
	}
}

// UnitName is the full name of a time unit, such as "minutes", for an axis.
func UnitName(u model.TimeUnit) string { return strings.ToLower(model.TimeUnits.Of(u).Label) }

// RateAxis gives the label of an axis of rates, and the factor from a rate per time unit.
func RateAxis(u model.TimeUnit) (label string, factor float64) {
	factor, period := RatePeriod(u)
	return "per " + period, factor
}

// Duration words a length of time in the model's unit.
func Duration(v float64, u model.TimeUnit) string { return Amount(v, 0, Unit(u)) }

// Span words a stretch of time in the model's unit, such as "5 to 10 min".
func Span(from, to float64, u model.TimeUnit) string { return Number(from) + " to " + Duration(to, u) }

// Rate words a number per time unit, per hour where that reads better.
func Rate(perUnit float64, u model.TimeUnit) string {
	scale, unit := rateUnit(perUnit, u)
	return withUnit(Number(perUnit*scale), unit)
}

// Time sums up a time: exactly if it is constant, or else by its mean, if that is known.
func Time(t model.Time, u model.TimeUnit) string {
	switch {
	case t.ByType != nil:
		return "by type"
	case t.Dist == model.Live && fields.IsStep(string(t.Formula)):
		return "by route"
	case t.Dist == model.Live:
		return "by formula"
	case t.Dist == model.Constant || math.IsNaN(t.Average()):
		return Duration(t.Average(), u)
	}
	return "~" + Duration(t.Average(), u)
}

func rateUnit(perUnit float64, u model.TimeUnit) (scale float64, unit string) {
	const mostPerHour = 10_000
	perHour := model.Hour.Seconds() / u.Seconds()
	switch {
	case u == model.Day:
		return 1, " / day"
	case u == model.Hour || math.Abs(perUnit)*perHour < mostPerHour:
		return perHour, " / hour"
	}
	return 1, " / " + Unit(u)
}

func withUnit(number, unit string) string {
	if number == none {
		return none
	}
	return number + unit
}
