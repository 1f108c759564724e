package notation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// compound words the structs that read better as a phrase than as a list of
// fields. Each ends with the fields that its phrase does not know.
func (w *Writer) compound(s *fields.Spot) (text string, own bool) {
	part := func(name string) string { return w.part(s, name) }
	switch v := s.Pointer().(type) {
	case *model.Time:
		return w.time(s, v) + when(s.Name == "speed", " a "+phrase.Unit(w.model.TimeUnit)), true
	case *model.Capacity:
		if v.Unlimited {
			return Unlimited, true
		}
		return part("count") + part("schedule") + part("amount"), true
	case *model.Level:
		return part("start") + part("schedule"), true
	case *model.Quantity:
		if v.Unlimited {
			return Unlimited, true
		}
		return part("count"), true
	case *model.Collect:
		return w.collecting(s, v), true
	case *model.Formula:
		if s.Name == "unpack" {
			return whoGetsOff(*v), true
		}
		return formulaText(*v), true
	case *[]model.Formula:
		return assignments(*v), true
	case *map[string]model.Formula:
		return Listed(slices.Sorted(maps.Keys(*v)), func(id string) string { return times(formulaText((*v)[id]), w.Names.Of(id)) }), true
	case *model.RouteStep:
		return part("to") + after(" for ", part("time")) + w.rest(s, "to", "time"), true
	case *model.Stock:
		return cmp.Or(strings.TrimPrefix(w.rest(s), "; "), "never reordered"), true
	case *model.Table:
		return strings.TrimPrefix(when(v.Types != nil, "; type "+part("type"))+when(len(v.Values) > 0, "; "+part("values")), "; "), true
	case *model.Weight:
		return part("all") + part("by_type"), true
	case *model.Schedule:
		return part("steps") + after("; repeats every ", part("repeat")) + w.rest(s, "steps", "repeat"), true
	case *model.Step:
		text = part("value") + " from " + part("at")
		if w.model.Run.Start != "" {
			text += " (" + phrase.TimeOfDay(w.model, v.At) + ")"
		}
		return text + w.rest(s, "value", "at"), true
	case *model.Counts:
		return part("values") + " in blocks of " + part("block") + when(v.Even, ", evenly spaced") + when(v.Repeat, "; repeats") +
			w.rest(s, "values", "block", "even", "repeat"), true
	case *model.Need:
		return w.need(s, v), true
	case *model.Breakdowns:
		return w.breakdowns(s, v), true
	case *model.Changeover:
		return w.changeover(s, v), true
	case *model.Conveyor:
		return w.conveyor(s, v), true
	case *model.Distance:
		return part("from") + " to " + part("to") + " " + part("length") + w.rest(s, "from", "to", "length"), true
	case *model.Wakes:
		return cmp.Or(part("count"), "all") + " in " + part("bag") + w.rest(s, "count", "bag"), true
	}
	return "", false
}

func (w *Writer) time(s *fields.Spot, t *model.Time) string {
	switch {
	case fields.IsStep(string(t.Formula)) && s.Name == "time":
		return "that of the route's step"
	case t.ByType != nil || t.Formula != "" || t.Dist == model.Constant:
		return w.part(s, "by_type") + w.part(s, "formula") + w.part(s, "value")
	}
	family := t.Dist.Family()
	return family.Label + " (" + Listed(family.Params, func(p model.Param) string { return strings.ToLower(p.Label) + " " + w.part(s, p.Name) }) + ")"
}

func assignments(all []model.Formula) string {
	return strings.Join(lists.Map(all, formulaText), "; ") // Commas stand inside them.
}

// times holds an amount together if it is a formula.
func times(amount, of string) string {
	if strings.ContainsAny(amount, " +-") {
		amount = "(" + amount + ")"
	}
	return amount + " × " + of
}

// part words one field of a struct. It is empty if the field is nil or not in use.
func (w *Writer) part(s *fields.Spot, name string) (text string) {
	s.Walk(func(f *fields.Spot) bool {
		if f.Name == name {
			text = w.Value(f)
		}
		return false
	})
	return text
}

func after(lead, text string) string { return when(text != "", lead+text) }

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
