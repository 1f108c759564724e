package model

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
	"sluice/internal/spelling"
)

// nearestOf ends a message about a word that is not one of a few known ones.
func nearestOf(word string, known []string) string {
	if hint := spelling.Suggest(word, known); hint != "" {
		return hint
	}
	return "; use one of " + strings.Join(known, ", ")
}

func (d *decoder) scalar(v *jsontree.Value, to reflect.Value) any {
	switch to.Kind() {
	case reflect.Bool:
		if flag, ok := v.Data.(bool); ok {
			return flag
		}
		d.fail(v, "must be true or false, not %v", v)
		return nil
	case reflect.String:
		return d.text(v, spellings(fields.ChoicesOf(to.Type())))
	case reflect.Float64:
		return d.number(v)
	}
	return d.whole(v, to)
}

// text reads any text or, if some are known, a keyword.
func (d *decoder) text(v *jsontree.Value, known []string) string {
	text, ok := v.Data.(string)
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

func (d *decoder) number(v *jsontree.Value) float64 {
	digits, ok := v.Data.(json.Number)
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

func (d *decoder) whole(v *jsontree.Value, to reflect.Value) any {
	digits, ok := v.Data.(json.Number)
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

func (d *decoder) numbers(v *jsontree.Value) []float64 {
	all := make([]float64, 0, v.Count())
	switch data := v.Data.(type) {
	case jsontree.Numbers:
		for item := range data.Items() {
			number, err := strconv.ParseFloat(string(item), 64)
			if err != nil {
				d.fail(v, "must hold only finite numbers, but has %.40s at position %d", item, len(all))
				break
			}
			all = append(all, number)
		}
	case jsontree.List:
		for _, item := range data {
			all = append(all, d.number(item))
		}
	default:
		d.fail(v, "must be a list of numbers in square brackets, not %v", v)
	}
	return all
}
