package describe

import (
	"fmt"
	"slices"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// mostRows is the length of a study's table; a spreadsheet is the place for more.
const mostRows = 200

// Study describes the studies of one model.
type Study struct {
	model        *model.Model
	names, types names
}

// NewStudy prepares to describe the studies of a model.
func NewStudy(m *model.Model) *Study { return &Study{m, namesOf(m), typeNames(m)} }

// gauge is one figure of a result, and how to show it.
type gauge struct {
	path, name string
	measure    result.Measure
	unit       model.TimeUnit
}

// FigureName puts a path as in [result.Result.Find] into words.
func (s *Study) FigureName(path string) string { return s.gauge(path).name }

func (s *Study) gauge(path string) gauge {
	parts := strings.Split(path, ".")
	g := gauge{path: path, measure: result.Measure(strings.ToLower(parts[len(parts)-1])), unit: s.model.TimeUnit}
	g.name, _, _ = strings.Cut(g.measure.Describe().Label, ",")
	switch group := strings.ToLower(parts[0]); {
	case len(parts) != 3:
	case group == "types":
		g.name += " (" + s.types.of(parts[1]) + ")"
	case group == "nodes" && strings.HasPrefix(string(g.measure), string(result.Wait)):
		g.name += " in " + s.names.of(parts[1])
	default:
		g.name += " (" + s.names.of(parts[1]) + ")"
	}
	return g
}

// gauges are the figures asked for or, if none were, those that sum up the trials.
func (s *Study) gauges(paths []string, trials []result.Trial) []gauge {
	if len(paths) == 0 {
		paths = s.usualFigures(trials)
	}
	return each(paths, s.gauge)
}

func (s *Study) usualFigures(trials []result.Trial) []string {
	occurs := func(path string) bool { return s.gauge(path).occursIn(trials) }
	paths := []string{"system.time_in_system", "system.throughput", "system.wait"}
	if s.isOneDay() && !occurs("system.lost") {
		paths = []string{"system.exited", "system.time_in_system", "system.wait"}
	}
	var targets []string
	for _, n := range s.model.Nodes {
		g := s.gauge("nodes." + n.ID + ".within_target")
		// A target may be newer than the study.
		if n.Target != nil && slices.ContainsFunc(trials, func(t result.Trial) bool { return g.in(t.Result).Mean.Known() }) {
			targets = append(targets, g.path)
		}
	}
	return slices.Concat(paths, first(targets, 1), keep([]string{"system.lost", "system.cost"}, occurs))
}

// isOneDay reports whether a replication is a day that opens empty and closes on time.
func (s *Study) isOneDay() bool {
	run := s.model.Run
	if run.Start == "" || run.Warmup > 0 || run.Drains() {
		return false
	}
	seconds := *run.Length * s.model.TimeUnit.Seconds()
	return seconds >= 6*hour && seconds <= day
}

// in finds the figure, which has no value if the result is nil or lacks it.
func (g gauge) in(r *result.Result) result.Figure {
	if r != nil {
		if f, ok := r.Find(g.path); ok {
			return f
		}
	}
	return result.Figures{}.Get(g.measure)
}

func (g gauge) occursIn(trials []result.Trial) bool {
	return slices.ContainsFunc(trials, func(t result.Trial) bool { return g.in(t.Result).Mean > 0 })
}

func (g gauge) words(f result.Figure) string { return phrase.Figure(g.measure, f, g.unit) }

// scale gives the unit of an axis of the figure, and the factor that converts to it.
func (g gauge) scale() (label string, factor float64) {
	switch g.measure.Describe().Quantity {
	case result.Duration:
		return unitName(g.unit), 1
	case result.Rate:
		return hourly(g.unit)
	case result.Share:
		return "%", 100
	default:
		return "entities", 1
	}
}

// plotted is the figure as it stands on its axis.
func (g gauge) plotted(f result.Figure) (mean, spread float64) {
	_, factor := g.scale()
	return float64(f.Mean) * factor, float64(f.HalfWidth) * factor
}

func (g gauge) axis(e chart.Extent) chart.Axis {
	label, _ := g.scale()
	return e.Axis(label).Rounded()
}

func gaugeName(g gauge) string { return g.name }

var countNouns = map[result.Measure]string{
	result.Created: "number arriving", result.Exited: "number leaving the system", result.Lost: "number lost",
	result.Entered: "number entering", result.Left: "number leaving", result.PresentAtEnd: "number still inside at the end",
	result.Overflowed: "number turned away", result.Reneged: "number giving up",
}

// inSentence makes a noun of a gauge's name, whose first word is never the user's.
func (g gauge) inSentence() string {
	if g.name == "" {
		return ""
	}
	d, lowered := g.measure.Describe(), strings.ToLower(g.name[:1])+g.name[1:]
	switch noun := countNouns[g.measure]; {
	case noun != "":
		return noun + strings.TrimPrefix(g.name, d.Label)
	case d.Quantity == result.Share:
		return "share " + lowered
	}
	return lowered
}

// shortened cuts a table to mostRows, and says so.
func shortened(t chart.Table) chart.Table {
	if len(t.Rows) > mostRows {
		t.Note = sentences(t.Note, fmt.Sprintf("The first %d of %s.", mostRows, phrase.Count(len(t.Rows), "row", "rows")))
		t.Rows = t.Rows[:mostRows]
	}
	return t
}

func deadlocked(t result.Trial) bool { return t.Result != nil && len(t.Result.Deadlocks) > 0 }

// flagged adds to a trial's name any reason to doubt its figures.
func flagged(name string, t result.Trial) string {
	switch {
	case t.Error != "":
		return name + " (invalid)"
	case t.Result == nil:
		return name + " (not run)"
	case deadlocked(t):
		return name + " (deadlocked)"
	}
	return name
}

// warned passes on the first warning of any trial, and says how many have one.
func warned(trials []result.Trial, kind string, name func(result.Trial) string) []string {
	some := keep(trials, func(t result.Trial) bool { return t.Result != nil && len(t.Result.Warnings) > 0 })
	if len(some) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("There are warnings for %s. The first, for %s: %s", soMany(some, trials, kind), name(some[0]), asSentence(some[0].Result.Warnings[0]))}
}

func soMany(some, all []result.Trial, kind string) string {
	return phrase.Number(float64(len(some))) + " of " + phrase.Number(float64(len(all))) + " " + kind
}

func figuresOf(t result.Trial, gauges []gauge) []string {
	return each(gauges, func(g gauge) string { return g.words(g.in(t.Result)) })
}
