//go:build cgo || ci

package ui

import (
	"context"

	"sluice/engine/model"
	"sluice/ui/internal/background"
	"sluice/ui/internal/logs"
)

func (p *parts) newFromLog() {
	p.clerk.Chooser.Open("Choose an event log", logs.Extensions, p.discover)
}

// discover leaves the log with the Reality page, ready to be held against its model.
func (p *parts) discover(path string) {
	logs.Discover(p.window.Canvas(), p.loop, path, func(m *model.Model, source *logs.Source) {
		p.clerk.Leave(func() {
			p.project.Begin(m)
			p.studies.CheckAgainst(source)
			p.stage.View.Notify("To see how well this reproduces the log, choose Reality, in Studies.")
		})
	})
}

// open takes any file: a project, a model or a log.
func (p *parts) open(path string) {
	if !logs.MayBeLog(path) {
		p.clerk.Open(path)
		return
	}
	var isLog bool
	background.NewWorker(p.loop).Start(func(context.Context, background.Loop) error {
		isLog = logs.IsLog(path)
		return nil
	}, func(error) {
		switch {
		case !isLog:
			p.clerk.Open(path)
		case p.studies.Checking() && !p.project.Blank():
			p.studies.CheckAgainst(logs.Open(p.loop, path, p.doc.Model().TimeUnit))
		default:
			p.discover(path)
		}
	})
}
