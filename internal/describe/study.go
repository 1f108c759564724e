package describe

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// mostRows is the length of a study's table; a spreadsheet is the place for more.
const mostRows = 200

// mostOwn is how many of the model's measures, and of its scores, a study shows unasked.
const mostOwn = 2

// Study describes the studies of one model.
type Study struct {
	model  *model.Model
	writer *notation.Writer
}

// NewStudy prepares to describe the studies of a model.
func NewStudy(m *model.Model) *Study { return &Study{m, notation.For(m)} }

// gauges are the figures asked for or, if none were, those that sum up the trials.
func (s *Study) gauges(paths []string, trials []result.Trial) []gauge {
	if len(paths) == 0 {
		return lists.Map(s.usualFigures(trials), s.gauge)
	}
	return lists.Map(paths, s.gaugeAt)
}

func (s *Study) usualFigures(trials []result.Trial) []figure.Path {
	occurs := func(path figure.Path) bool { return s.gauge(path).occursIn(trials) }
	paths := []figure.Path{systemTime, figure.OfSystem(result.Throughput), systemWait}
	if s.isOneDay() && !occurs(systemLost) {
		paths = []figure.Path{figure.OfSystem(result.Exited), systemTime, systemWait}
	}
	var targets, averages, scores []figure.Path
	for _, measure := range s.model.Measures {
		targets = append(targets, figure.Of(figure.Measured, measure.ID, result.WithinTarget))
		averages = append(averages, figure.Of(figure.Measured, measure.ID, result.Average))
	}
	for _, n := range s.model.Nodes {
		if n.Target != nil {
			targets = append(targets, figure.OfNode(n.ID, result.WithinTarget))
		}
	}
	for _, score := range s.model.Scores {
		scores = append(scores, figure.Of(figure.Scores, score.ID, ""))
	}
	known := func(path figure.Path) bool { // A target or a measure may be newer than the study.
		return slices.ContainsFunc(trials, func(t result.Trial) bool { return s.gauge(path).in(t.Result).Mean.Known() })
	}
	return slices.Concat(lists.First(lists.Keep(averages, known), mostOwn), paths, lists.First(lists.Keep(targets, known), 1),
		lists.Keep([]figure.Path{systemLost, systemCost}, occurs), lists.First(lists.Keep(scores, known), mostOwn))
}

// isOneDay reports whether a replication is a day that opens empty and closes on time.
func (s *Study) isOneDay() bool {
	run := s.model.Run
	if run.Start == "" || run.Warmup > 0 || run.Drains() || run.Exits != nil {
		return false
	}
	seconds := *run.Length * s.model.TimeUnit.Seconds()
	return seconds >= 6*hour && seconds <= day
}

// shortened cuts a table to mostRows, and says so.
func shortened(t chart.Table) chart.Table {
	if len(t.Rows) > mostRows {
		t.Note = sentences(t.Note, "The first "+phrase.OutOf(mostRows, len(t.Rows))+" rows.")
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
func warned(trials []result.Trial, noun string, name func(result.Trial) string) []string {
	some := lists.Keep(trials, func(t result.Trial) bool { return t.Result != nil && len(t.Result.Warnings) > 0 })
	if len(some) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("There are warnings for %s. The first, for %s: %s", soMany(some, trials, noun), name(some[0]), asSentence(some[0].Result.Warnings[0]))}
}

func soMany(some, all []result.Trial, noun string) string {
	return phrase.OutOf(len(some), len(all)) + " " + noun
}

func figuresOf(t result.Trial, gauges []gauge) []string {
	return lists.Map(gauges, func(g gauge) string { return g.words(g.in(t.Result)) })
}
