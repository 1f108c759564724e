package model

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/internal/spelling"
)

// keywords lists what may be written for each kind of keyword.
var keywords = map[reflect.Type][]string{
	reflect.TypeFor[Kind]():       Kinds.names(),
	reflect.TypeFor[Routing]():    Routings.names(),
	reflect.TypeFor[Pull]():       Pulls.names(),
	reflect.TypeFor[Discipline](): Disciplines.names(),
	reflect.TypeFor[Role]():       Roles[1:].names(),
	reflect.TypeFor[Clock]():      Clocks.names(),
	reflect.TypeFor[TimeUnit]():   TimeUnits.names(),
	reflect.TypeFor[Dist]():       distNames(),
}

func distNames() []string {
	var names []string
	for _, f := range Families[1:] {
		names = append(names, string(f.Dist))
	}
	return names
}

// nearestOf ends a message about a word that is not one of a few known ones.
func nearestOf(word string, known []string) string {
	if hint := spelling.Suggest(word, known); hint != "" {
		return hint
	}
	return "; use one of " + strings.Join(known, ", ")
}

func (d *decoder) scalar(v *value, to reflect.Value) any {
	switch to.Kind() {
	case reflect.Bool:
		if flag, ok := v.data.(bool); ok {
			return flag
		}
		d.fail(v, "must be true or false, not %v", v)
		return nil
	case reflect.String:
		return d.text(v, keywords[to.Type()])
	case reflect.Float64:
		return d.number(v)
	}
	return d.whole(v, to)
}

// text reads any text or, if some are known, a keyword.
func (d *decoder) text(v *value, known []string) string {
	text, ok := v.data.(string)
	if !ok {
		d.fail(v, "must be text in quotes, not %v", v)
		return ""
	}
	if known == nil {
		return text
	}
	if word := strings.ToLower(text); slices.Contains(known, word) {
		return word
	}
	d.fail(v, "cannot be %.40q%s", text, nearestOf(text, known))
	return ""
}

func (d *decoder) number(v *value) float64 {
	digits, ok := v.data.(json.Number)
	if !ok {
		d.fail(v, "must be a number, not %v", v)
		return 0
	}
	number, err := digits.Float64()
	if err != nil {
		d.fail(v, "is too large: %v", v)
		return 0
	}
	return number
}

func (d *decoder) whole(v *value, to reflect.Value) any {
	digits, ok := v.data.(json.Number)
	number, _ := digits.Float64() // What is too large comes as an infinity, and fails below.
	if !ok || number != math.Trunc(number) {
		d.fail(v, "must be a whole number, not %v", v)
		return nil
	}
	plain := digits.String()
	if math.Abs(number) < 1<<53 { // 2.0 and 1e3 are whole too, as far as a float64 is exact.
		plain = strconv.FormatInt(int64(number), 10)
	}
	if to.CanUint() {
		n, err := strconv.ParseUint(plain, 10, to.Type().Bits())
		if err != nil {
			d.fail(v, "must be a whole number from 0 to %d, not %v", uint64(math.MaxUint64), v)
		}
		return n
	}
	n, err := strconv.ParseInt(plain, 10, to.Type().Bits())
	if err != nil {
		d.fail(v, "is too large: %v", v)
	}
	return n
}

func (d *decoder) numbers(v *value) []float64 {
	all := []float64{}
	switch data := v.data.(type) {
	case numbers:
		for item := range data.items() {
			number, err := strconv.ParseFloat(item, 64)
			if err != nil {
				d.fail(v, "must hold only finite numbers, but has %.40s at position %d", item, len(all))
				break
			}
			all = append(all, number)
		}
	case list:
		for _, item := range data {
			all = append(all, d.number(item))
		}
	default:
		d.fail(v, "must be a list of numbers in square brackets, not %v", v)
	}
	return all
}
