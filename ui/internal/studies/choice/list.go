package choice

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
	"sluice/internal/trait"
)

// SettingsOf lists what can be varied in a model: every number, unless its field
// says never or only a run can work it out.
func SettingsOf(m *model.Model) Settings {
	l := &lister{writer: notation.For(m)}
	l.addValues(m)
	for i, r := range m.Resources {
		if r.Stock != nil {
			fields.Walk(&m.Resources[i], l.numbersOf(r.ID, regrouping{Staff: Stock, Times: Stock}))
		} else {
			fields.Walk(&m.Resources[i], l.numbersOf(r.ID, nil))
		}
	}
	for _, n := range m.Nodes {
		places := Room
		if n.Kind == model.Process {
			places = Staff
		}
		if n.Kind.Has("capacity") {
			n.Capacity = new(n.Places())
		}
		fields.Walk(&n, l.numbersOf(n.ID, regrouping{Staff: places}))
	}
	graph := m.Graph()
	for _, link := range m.Links {
		if to := graph.Node(link.To); link.Take == nil && to != nil && to.Collect != nil && to.Collect.Rule == model.Assemble {
			link.Take = &model.Quantity{Count: 1}
		}
		fields.Walk(&link, l.numbersOf(link.From+".to."+link.To, nil))
	}
	for i, t := range m.Types {
		fields.Walk(&m.Types[i], l.numbersOf(t.ID, regrouping{Times: Routes}))
	}
	for i := range m.Distances[:min(len(m.Distances), mostItems)] {
		fields.Walk(&m.Distances[i], l.numbersOf("distances."+strconv.Itoa(i), nil))
	}
	l.addTargets(m)
	return l.found
}

const (
	mostItems = 48 // Nobody varies one step of a longer schedule.
	mostPairs = 6  // of a changeover table. A larger one is varied only as a whole.
)

type lister struct {
	writer *notation.Writer
	found  Settings
}

func (l *lister) addValues(m *model.Model) {
	counts := countingParameters(m)
	for _, p := range m.Parameters {
		if added := l.add(p.ID+".value", Parameters, notation.JSON(p.Value)); counts[p.ID] {
			added.Range = fields.WholeFromZero
		}
	}
	for i, v := range m.Variables {
		fields.Walk(&m.Variables[i], l.numbersOf(v.ID, regrouping{Parameters: Values}))
	}
	for i, a := range m.Attributes {
		fields.Walk(&m.Attributes[i], l.numbersOf(a.ID, regrouping{Parameters: Values}))
	}
}

// countingParameters finds those that stand for a whole number somewhere, perhaps with some added.
func countingParameters(m *model.Model) map[string]bool {
	counts := map[string]bool{}
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		term, err := s.Parse()
		if err != nil || !s.IsNumber || s.Live || !s.Range().IsWhole() {
			return
		}
		for term.Op == "+" || term.Op == "-" {
			term = term.Args[0]
		}
		if term.Op == formula.Named {
			counts[term.ID] = true
		}
	})
	return counts
}

// addTargets leaves out a measure whose id leads a path to something else.
func (l *lister) addTargets(m *model.Model) {
	for i, measure := range m.Measures {
		if _, taken := l.writer.Names[measure.ID]; taken || l.writer.Types[measure.ID] != "" || measure.Target == nil {
			continue
		}
		fields.Walk(&m.Measures[i], l.numbersOf(measure.ID, nil))
		l.found[len(l.found)-1].Quantity = phrase.QuantityOf(m, figure.Of(figure.Measured, measure.ID, result.Average))
	}
}

// regrouping gives an owner's numbers other groups than their fields say.
type regrouping map[Group]Group

// numbersOf lists the numbers of what a path begins with.
func (l *lister) numbersOf(owner string, moved regrouping) fields.Visitor {
	return func(s *fields.Spot) bool {
		group := groupOf(s)
		if position, _ := strconv.Atoi(s.Step); s.Looks || group == never || s.IsItem && s.Refers == "" && position >= mostItems {
			return false
		}
		group = cmp.Or(moved[group], group)
		if c, isCapacity := s.Pointer().(*model.Capacity); isCapacity && c.Unlimited {
			l.add(owner+"."+s.Path(), group, json.RawMessage(unlimited))
		} else if isCapacity && c.Schedule != nil {
			l.add(owner+"."+s.Path(), group, peakOf(c)).IsRoster = true
		}
		if table, isTable := s.Pointer().(*map[string]map[string]model.Time); isTable && len(*table) > 0 {
			whole := l.add(owner+"."+s.Path(), group, relative.Change{Scales: true, By: 1}.JSON())
			whole.Name, whole.isTable = whole.Name+" (all pairs)", true
			return pairsIn(*table) <= mostPairs
		}
		if q, isQuantity := s.Pointer().(*model.Quantity); isQuantity {
			l.addQuantity(owner+"."+s.Path(), group, q)
			return false
		}
		// A plain 0 cannot be told from a field that is not in use, unless something needs it.
		if now, isNumber := s.Number(); isNumber && (s.IsSet() || s.Outer != nil) && !formulaOf(s).Live {
			l.add(owner+"."+s.Path(), group, notation.JSON(now)).Formula = formulaOf(s).Text
		}
		return true
	}
}

func pairsIn(table map[string]map[string]model.Time) (pairs int) {
	for _, row := range table {
		pairs += len(row)
	}
	return pairs
}

// formulaOf is empty for a plain number.
func formulaOf(number *fields.Spot) (f fields.Formula) {
	if standing := number.Formulas(); len(standing) > 0 {
		f = standing[0]
	}
	return f
}

func peakOf(c *model.Capacity) json.RawMessage {
	if math.IsInf(c.Most(), 0) {
		return json.RawMessage(unlimited)
	}
	return notation.JSON(c.Most())
}

func (l *lister) add(path string, group Group, now json.RawMessage) *Setting {
	s := Setting{Setting: l.writer.Setting(path), Group: group, Now: now}
	if s.IsPlaces() {
		s.Range = fields.WholeFromZero // A shift may have nobody.
	} else if group == Stock && s.Range == fields.WholeFromOne && s.Quantity == result.Count {
		s.Range = fields.FromZero // The opening level is an amount.
	}
	l.found = append(l.found, s)
	return &l.found[len(l.found)-1]
}

// addQuantity leaves out one that only a run can work out.
func (l *lister) addQuantity(path string, group Group, q *model.Quantity) {
	if trait.LiveCount(q) != "" {
		return
	}
	now := notation.JSON(float64(q.Count))
	if q.Unlimited {
		now = json.RawMessage(unlimited)
	}
	standing, _ := fields.FormulaAt(q, "count")
	added := l.add(path, group, now)
	added.isQuantity, added.Range, added.Formula = true, fields.WholeFromOne, standing.Text
}

// groupOf is what the nearest field says, going outwards.
func groupOf(s *fields.Spot) (group Group) {
	for ; s != nil && group == ""; s = s.Outer {
		group = Group(s.Vary)
	}
	return cmp.Or(group, Others)
}
