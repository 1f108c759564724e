package script

import (
	"fmt"
	"slices"

	"sluice/engine/kernel"
)

// Resource is a set of units with a first-in-first-out queue. Its figures are
// NAME.utilization, NAME.wait and NAME.queue_length.
type Resource struct {
	name  string
	world *World
	units kernel.Resource
}

type holding struct {
	resource *Resource
	units    int
}

// Resource makes a resource. Its name is used once in a World.
func (w *World) Resource(name string, units int) *Resource {
	if w.resources[name] != nil || units < 1 {
		panic(fmt.Errorf("resource %q must be made once, with at least one unit", name))
	}
	r := &Resource{name: name, world: w}
	w.kernel.Resize(&r.units, units)
	w.resources[name] = r
	return r
}

// Free is the number of units that no process holds.
func (r *Resource) Free() int { return r.units.Units() - r.units.Used() }

// Waiting is the number of requests in the queue.
func (r *Resource) Waiting() int { return r.units.Waiting() }

// Request blocks the process until it is granted the units. A small request
// never passes a large one. What a process holds when it finishes is released.
func (p *Process) Request(resource *Resource, units int) {
	r := p.in(kernel.Active, "request")
	w := r.world
	if resource.world != w {
		panic(fmt.Errorf("resource %q belongs to another replication", resource.name))
	}
	if units < 1 || units > resource.units.Units() {
		panic(fmt.Errorf("%d units of %q are requested, and it has %d", units, resource.name, resource.units.Units()))
	}
	w.kernel.Ask(&r.request, &r.Process, 0, kernel.Claim{Resource: &resource.units, Units: units, Keep: true})
	w.grant(r)
	if r.State() != kernel.Active {
		r.wait()
	}
	if at := r.holdingOf(resource); at >= 0 {
		r.held[at].units += units
	} else {
		r.held = append(r.held, holding{resource, units})
	}
}

// Release gives back units that the process holds.
func (p *Process) Release(resource *Resource, units int) {
	r := p.in(kernel.Active, "release")
	at, held := r.holdingOf(resource), 0
	if at >= 0 {
		held = r.held[at].units
	}
	if units < 1 || units > held {
		panic(fmt.Errorf("%d units of %q are released, and the process holds %d", units, resource.name, held))
	}
	if r.held[at].units -= units; units == held {
		r.held = slices.Delete(r.held, at, at+1)
	}
	r.world.kernel.Release(&resource.units, units)
	r.world.grant(r)
}

func (r *runner) holdingOf(resource *Resource) int {
	return slices.IndexFunc(r.held, func(h holding) bool { return h.resource == resource })
}

// grant meets the requests that can be met. The running process goes straight on.
func (w *World) grant(running *runner) {
	k := &w.kernel
	for granted, _ := k.Grant(); granted != nil; granted, _ = k.Grant() {
		k.EndService(granted)
		if p := granted.Process(); p == &running.Process {
			k.Unblock(p)
		} else {
			k.Resume(p, k.Now())
		}
	}
}
