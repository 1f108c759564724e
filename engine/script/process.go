package script

import (
	"fmt"

	"sluice/engine/kernel"
)

// Process is a temporary thing, such as a customer, whose life is a function.
// Only the process itself may call Work, Suspend, Request and Release.
type Process struct {
	name   string
	body   func(*Process)
	runner *runner // nil once it has finished
}

// Activate makes a new process, due now: it starts once the running one waits.
func (w *World) Activate(name string, body func(*Process)) *Process {
	return w.ActivateAfter(0, name, body)
}

// ActivateAfter makes a new process that starts after a delay.
func (w *World) ActivateAfter(delay float64, name string, body func(*Process)) *Process {
	at := w.kernel.Now() + duration(delay)
	p := &Process{name: name, body: body, runner: w.idleRunner()}
	p.runner.owner = p
	w.kernel.Activate(&p.runner.Process, at)
	return p
}

// Name is the name under which the process was activated.
func (p *Process) Name() string { return p.name }

// State is the process's present state.
func (p *Process) State() kernel.State {
	if p.runner == nil {
		return kernel.NonExistent
	}
	return p.runner.State()
}

// Work lets time pass, during which the process is pending.
func (p *Process) Work(time float64) {
	r := p.in(kernel.Active, "work")
	r.world.kernel.Work(&r.Process, duration(time))
	r.wait()
}

// Suspend makes the process hold until another reactivates it.
func (p *Process) Suspend() {
	r := p.in(kernel.Active, "suspend itself")
	r.world.kernel.Suspend(&r.Process)
	r.wait()
}

// Reactivate makes a holding process due now.
func (p *Process) Reactivate() { p.ReactivateAfter(0) }

// ReactivateAfter makes a holding process due after a delay.
func (p *Process) ReactivateAfter(delay float64) {
	r := p.in(kernel.Holding, "be reactivated")
	r.world.kernel.Reactivate(&r.Process, r.world.kernel.Now()+duration(delay))
}

// in returns the runner of a process that must be in this state.
func (p *Process) in(state kernel.State, toDo string) *runner {
	if p.State() != state {
		panic(fmt.Errorf("process %q is %v, and must be %v to %s", p.name, p.State(), state, toDo))
	}
	return p.runner
}
