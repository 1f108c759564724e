package charts_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
)

// only leaves every section but some out of a model's report.
func only(m *model.Model, sections ...string) {
	m.Report = &model.Report{}
	for _, s := range model.ReportSections {
		if !strings.Contains(strings.Join(sections, " "), s.Value) {
			m.Report.Omit = append(m.Report.Omit, s.Value)
		}
	}
}

// crowd is full belts and wards, heaped so that all are in view and all keep changing.
func crowd(stations int) *model.Model {
	m := line(stations, random(0.02), random(1))
	m.Run.Replications, m.Run.Length, m.Run.Warmup = 1, new(6.0), 0
	for i := range m.Nodes {
		n := &m.Nodes[i]
		n.X, n.Y = new(float64(i%10*160)), new(float64(i/10*95))
		if n.Kind == model.Queue && i > 2 {
			n.Conveyor = &model.Conveyor{Length: 100, Speed: 100, Spacing: 1}
			m.Links = append(m.Links, model.Link{From: fmt.Sprint("come", i), To: fmt.Sprint("door", i)}, model.Link{From: fmt.Sprint("door", i), To: fmt.Sprint("hall", i)},
				model.Link{From: fmt.Sprint("hall", i), To: n.ID})
		} else if n.Kind == model.Process {
			n.Capacity = &model.Capacity{Count: 60}
		}
	}
	for i := 4; i < 2*stations+2; i += 2 {
		at := m.Nodes[i]
		m.Nodes = append(m.Nodes, model.Node{ID: fmt.Sprint("come", i), Kind: model.Arrivals, Every: new(random(0.03)), X: at.X, Y: at.Y},
			model.Node{ID: fmt.Sprint("door", i), Kind: model.Entry, X: at.X, Y: at.Y}, model.Node{ID: fmt.Sprint("hall", i), Kind: model.Queue, X: at.X, Y: at.Y})
	}
	return m
}

func framesIn(page string) int {
	found := regexp.MustCompile(`type="range"[^>]* max="(\d+)"`).FindStringSubmatch(page)
	if found == nil {
		return 0
	}
	last, _ := strconv.Atoi(found[1])
	return last + 1
}

func TestTheAnimationOfALargeCrowdedModelAddsAtMostTwoMegabytes(t *testing.T) {
	o := run(t, crowd(40))
	only(o.model)
	without := o.report(t)
	only(o.model, "animation")
	with := o.report(t)
	added, frames := len(with)-len(without), framesIn(with)
	t.Logf("%d nodes: %d bytes in %d frames", len(o.model.Nodes), added, frames)
	if added > 2_000_000 || added < 1_000_000 || frames < 8 || frames > 200 {
		t.Errorf("it adds %d bytes in %d frames; the limit should have thinned it", added, frames)
	}
}

func TestTheAnimationShowsARushBuildUp(t *testing.T) {
	m := line(1, model.Time{}, model.Time{Value: 1})
	m.Run.Length, m.Nodes[0].Every = new(2000.0), nil
	for i := range 900 {
		m.Nodes[0].Times = append(m.Nodes[0].Times, float64(2*i))
	}
	for i := range 40 {
		m.Nodes[0].Times = append(m.Nodes[0].Times, 1200+float64(i)/2)
	}
	only(m, "animation")
	page := run(t, m).report(t)
	if !regexp.MustCompile(`peaks at (29|30), at Day 1, 20:(19|2\d), with the most in Line`).MatchString(page) {
		t.Errorf("got %q", regexp.MustCompile(`The number waiting[^<]*`).FindString(page))
	}
	if !regexp.MustCompile(`"statuses":\["Day 1, 19:\d\d · 0 waiting"`).MatchString(page) {
		t.Errorf("it starts at %q", regexp.MustCompile(`"statuses":[^,]*,[^,]*`).FindString(page))
	}
}

func TestTheFirstPageHasTheUsersWordsAndTheChosenSectionsFollow(t *testing.T) {
	o := run(t, assets.Example{ID: "clinic"}.Model())
	only(o.model, "waiting")
	o.model.Report.Title, o.model.Report.Question, o.model.Report.Notes = "<b>X-ray", "One more?", "</p>From March"
	first, rest, _ := strings.Cut(o.report(t), "</header>")
	for _, part := range []string{"<h1>&lt;b&gt;X-ray", "One more?", "The bottleneck is X-ray", "known to within", "X-ray: 1 server, about 18 min", "&lt;/p&gt;From March"} {
		var found bool
		if _, first, found = strings.Cut(first, part); !found {
			t.Fatalf("%q is missing or out of order", part)
		}
	}
	if got := regexp.MustCompile(`<h2>(.*?)</h2>`).FindAllString(rest, -1); len(got) != 1 || got[0] != "<h2>Waiting</h2>" {
		t.Errorf("the sections are %q", got)
	}
}

func TestTheAnimationShowsALargeModelWholeOnceItsGroupsAreFolded(t *testing.T) {
	m := assets.Example{ID: "bicycle-plant"}.Model()
	m.Run.Replications, m.Run.Warmup, m.Run.Length = 1, 0, new(60.0)
	only(m, "animation")
	o := run(t, m)
	const partly = "a part of the diagram"
	if !strings.Contains(o.report(t), partly) {
		t.Error("it shows the whole plant, too small to read")
	}
	for i := range m.Groups {
		m.Groups[i].Folded = true
	}
	if page := o.report(t); strings.Contains(page, partly) || !strings.Contains(page, ">Fork shop<") || !strings.Contains(page, " inside<") {
		t.Error("it does not show every card with its contents")
	}
}
