//go:build cgo || ci

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/chooser"
	"sluice/ui/internal/command"
	"sluice/ui/internal/export"
	"sluice/ui/internal/files"
	"sluice/ui/internal/inspector"
	"sluice/ui/internal/look"
	"sluice/ui/internal/player"
	"sluice/ui/internal/project"
	"sluice/ui/internal/recovery"
	"sluice/ui/internal/results"
	"sluice/ui/internal/runner"
	"sluice/ui/internal/settings"
	"sluice/ui/internal/shelf"
	"sluice/ui/internal/split"
	"sluice/ui/internal/stage"
	"sluice/ui/internal/start"
	"sluice/ui/internal/studies"
	"sluice/ui/internal/toolbar"
	"sluice/ui/internal/watch"
)

// parts is what the wiring has to hand. No panel sees it.
type parts struct {
	window   fyne.Window
	loop     background.Loop
	settings *settings.Settings
	faults   []string // those told

	doc     *canvas.Document
	runs    *runner.Runner
	play    *player.Player
	project *project.Project

	files     *files.Files
	recovery  *recovery.Keeper
	export    *export.Exporter
	bar       *command.Bar
	stage     *stage.Stage
	inspector *inspector.Panel
	results   *results.Panel
	studies   *studies.Panel
}

// assemble fills a window.
func assemble(application fyne.App, window fyne.Window, loop background.Loop) *parts {
	p := &parts{window: window, settings: &settings.Settings{Store: application.Preferences()}}
	loop = loop.Guarded(p.fault)
	p.loop = loop
	p.doc, p.runs, p.play = canvas.NewDocument(model.New()), runner.New(loop, p.settings.Live()), player.New(loop)
	p.project = project.New(loop, p.doc, p.runs)
	p.stage, p.inspector = stage.New(p.doc, p.runs, p.play), inspector.New(p.doc, window)
	p.bar = command.NewBar(window, p.flush)

	on, choose := window.Canvas(), chooser.New(window.Canvas(), p.settings.Store)
	p.files = &files.Files{On: on, Loop: loop, Project: p.project, Chooser: choose, Recent: &files.Recent{Settings: p.settings.Store}}
	p.recovery = &recovery.Keeper{On: on, Loop: loop, Project: p.project, Files: p.files}
	p.export = &export.Exporter{
		On: on, Loop: loop, Project: p.project, Runs: p.runs, Chooser: choose,
		Notify: p.stage.View.Notify, Browse: application.OpenURL,
	}
	p.studies = studies.New(studies.Window{
		Loop: loop, Doc: p.doc, Runs: p.runs, Project: p.project,
		SaveChart: p.export.Chart, SaveStudy: p.export.Study, Notify: p.stage.View.Notify,
	})
	p.export.Studies, p.inspector.OnScenario = p.studies.Kept, p.showStudy(studies.Scenarios)

	p.followSettings(application.Settings())
	window.SetPadded(false)
	window.SetContent(look.WithTips(p.layout()))
	p.followState()
	p.followUser()
	window.Resize(p.settings.Size())
	return p
}

func (p *parts) layout() fyne.CanvasObject {
	var middle *split.Split
	p.results = results.New(p.loop, p.runs, results.Actions{
		Run: p.run, Enlarge: func() { middle.Toggle() }, Turned: func() { middle.Refresh() }, SaveChart: p.export.Chart,
		Reveal: p.reveal, Mend: p.doc.Mend, Replay: p.stage.Replay,
	}, results.Page{Title: "Studies", Content: p.studies})
	middle = split.New(split.Bottom, p.results.Content, p.stage.View, p.resultsHeight)
	right := watch.Side(p.doc, p.play, p.inspector)
	work := split.New(split.Right, look.Width(inspector.Width, right), middle, split.Fixed(inspector.Width))

	welcome := start.New(p.loop, p.files)
	p.project.Changed.Listen(func() {
		look.SetShown(welcome, p.project.Blank())
		look.SetShown(work, !p.project.Blank())
	})
	left := shelf.New(p.doc, p.runs, p.play, dropTarget{p.stage.View, p.begin})
	body := split.New(split.Left, look.Width(shelf.Width*2/3, left), container.NewStack(work, welcome), split.Fixed(shelf.Width))

	transport := watch.Transport(p.doc, p.play, watch.Actions{PlayOrPause: p.playOrPause, Step: p.ifRunnable(p.play.Step)})
	top := toolbar.New(p.doc, p.project, p.runs, transport, toolbar.Actions{
		Run: p.run, Report: p.ifRunnable(p.export.Report), SetLive: p.settings.SetLive,
	})
	return split.Headed(top, body)
}

// resultsHeight gives the studies more room than the figures.
func (p *parts) resultsHeight(whole float32) float32 {
	if p.studies.Visible() {
		return max(whole*0.6, min(whole*0.76, 520))
	}
	return max(272, whole*0.38)
}

// dropTarget puts the start view away when a node is taken from the shelf.
type dropTarget struct {
	*canvas.View
	begin func()
}

func (t dropTarget) DragKind(kind model.Kind, absolute fyne.Position) {
	t.begin()
	t.View.DragKind(kind, absolute)
}

func (t dropTarget) AddKind(kind model.Kind) {
	t.begin()
	t.View.AddKind(kind)
}
