package watch

import (
	"cmp"
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/diagram"
	"sluice/persist"
	"sluice/ui/internal/background"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Pair shows two scenarios beside each other: their figures, or in Watch the same
// moment of the same replication. It is hidden until it is opened.
type Pair struct {
	Content *fyne.Container

	doc            *canvas.Document
	play           *state.Player
	panes          [2]*pane
	figures, clock *background.Worker
	takes          [2]*take
	shown          moment
	changes        *look.Text
	during         *fyne.Container // the controls for Watch
}

// moment is a time in a replication. The zero moment stands for the figures.
type moment struct {
	replication int
	time        float64
}

// take is one scenario as it is watched. Only the clock's jobs wind it.
type take struct {
	model       *model.Model
	replication int
	watcher     *study.Watcher
}

func (t *take) at(ctx context.Context, m moment) (_ *result.Snapshot, err error) {
	if t.watcher == nil || t.replication != m.replication {
		if t.watcher, err = study.Watch(t.model, m.replication); err != nil {
			return nil, err
		}
		t.replication = m.replication
	}
	err = t.watcher.Seek(ctx, m.time)
	return t.watcher.Snapshot(), err
}

// NewPair returns a hidden pair, whose Close button calls closed.
func NewPair(loop background.Loop, doc *canvas.Document, play *state.Player, closed func()) *Pair {
	p := &Pair{
		doc: doc, play: play, figures: background.NewWorker(loop), clock: background.NewWorker(loop),
		changes: look.Label("").Truncated(),
	}
	previous, next := replicationArrows(doc, play)
	p.during = look.Row(2, previous, next, look.Link("Back to the figures", play.Close))
	shared := &lens{}
	p.panes = [2]*pane{newPane(shared, p.load), newPane(shared, p.load)}
	shared.moved = p.repaint
	foot := look.Pad(6, 12, look.Row(10, look.Stretch(1, p.changes), p.during, look.Outlined("Close", closed)))
	p.Content = look.Footed(look.Column(0, look.Divider(), foot), container.New(halves{p.panes[0]}, p.panes[0].content, p.panes[1].content))
	p.Content.Hide()
	doc.OnChange(p.load)
	play.Changed.Listen(p.follow)
	return p
}

// Open shows the model as it is and its first scenario, or the two that were last shown.
func (p *Pair) Open() {
	if scenarios := p.doc.Model().Scenarios; p.panes[1].scenario == "" && len(scenarios) > 0 {
		p.panes[1].scenario = scenarios[0].ID
	}
	p.panes[0].lens.camera = nil
	p.Content.Show()
	p.load()
}

// Close hides the pair, and stops its work.
func (p *Pair) Close() {
	p.figures.Abandon()
	p.clock.Abandon()
	p.Content.Hide()
}

func (p *Pair) load() {
	if !p.Content.Visible() {
		return
	}
	p.figures.Abandon()
	p.clock.Abandon()
	p.takes, p.shown = [2]*take{}, moment{}
	first, firstErr := p.panes[0].load(p.doc.Model())
	second, secondErr := p.panes[1].load(p.doc.Model())
	if firstErr != nil || secondErr != nil {
		p.changes.SetText("A scenario that cannot run cannot be compared.")
		p.repaint()
		return
	}
	p.takes = [2]*take{{model: first}, {model: second}}
	differing := diagram.Differing(first, second)
	p.panes[0].scene.Differing, p.panes[1].scene.Differing = differing, differing
	p.changes.SetText(changesText(first, second))
	p.run()
	p.follow()
	p.Content.Refresh()
}

func changesText(first, second *model.Model) string {
	if changes := persist.Changes(first, second); len(changes) > 0 {
		return strings.Join(changes, "; ")
	}
	return "The two have the same settings."
}

// run puts the figures on both. The second shows how each has moved from the first's.
func (p *Pair) run() {
	var results [2]*result.Result
	var failures [2]error
	takes := p.takes
	p.figures.Start(func(ctx context.Context, _ background.Loop) error {
		for i, t := range takes {
			results[i], failures[i] = study.Run(ctx, t.model, study.Options{})
		}
		return nil
	}, func(err error) {
		for i, side := range p.panes {
			side.scene.Result, side.failure = results[i], cmp.Or(failures[i], err)
		}
		p.panes[1].scene.Previous = results[0]
		p.repaint()
	})
}

// follow brings both to the player's moment, and shows them only together.
func (p *Pair) follow() {
	if !p.Content.Visible() || p.takes[0] == nil {
		return
	}
	var wanted moment
	if s := p.play.State(); s.Watching {
		wanted = moment{s.Replication, s.Time}
	}
	var snapshots [2]*result.Snapshot
	show := func(err error) {
		for i, side := range p.panes {
			side.scene.Snapshot, side.failure = snapshots[i], cmp.Or(err, side.failure)
		}
		p.shown = wanted
		p.repaint()
	}
	switch takes := p.takes; {
	case wanted == moment{}:
		p.clock.Abandon()
		show(nil)
	case wanted != p.shown && !p.clock.Busy():
		p.clock.Start(func(ctx context.Context, _ background.Loop) (err error) {
			for i := 0; i < len(takes) && err == nil; i++ {
				snapshots[i], err = takes[i].at(ctx, wanted)
			}
			return err
		}, func(err error) {
			show(err)
			p.follow()
		})
	}
}

// SetFlows draws each link as thick as its flow, or all alike.
func (p *Pair) SetFlows(on bool) {
	p.panes[0].scene.Flows, p.panes[1].scene.Flows = on, on
	p.repaint()
}

func (p *Pair) repaint() {
	look.SetShown(p.during, p.shown != moment{})
	for _, side := range p.panes {
		side.repaint(p.shown.replication)
	}
}
