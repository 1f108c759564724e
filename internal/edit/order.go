package edit

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/dispatch"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/newid"
)

// orderLine gives a Queue one of [dispatch.Orders]. It adds the attribute that
// the rule reads, and takes back one that only the former rule needed.
func (d *Draft) orderLine(id string, order model.Discipline) {
	n := d.Node(id)
	if n == nil || n.Kind != model.Queue || dispatch.Of(d.Model, n) == order {
		return
	}
	var by model.Formula
	switch order {
	case dispatch.ShortestJob:
		if by = d.jobSize(n); by == "" {
			return
		}
	case dispatch.EarliestDue:
		by = d.dueDate()
	case dispatch.Lowest:
		if by = n.OrderBy; by == "" {
			by = "priority"
		}
	}
	former, formerBy := dispatch.Of(d.Model, n), string(n.OrderBy)
	if n.Discipline, n.OrderBy = "", by; by == "" && order != model.FIFO {
		n.Discipline = order
	}
	switch former {
	case dispatch.ShortestJob:
		d.returnWork(id, formerBy)
	case dispatch.EarliestDue:
		d.dropDueDate(formerBy)
	}
}

// jobSize is empty if the size of a job cannot be known while it waits.
func (d *Draft) jobSize(queue *model.Node) model.Formula {
	if size := dispatch.JobSize(d.Model, queue.ID); size != "" {
		return size
	}
	servers := dispatch.Servers(d.Model, queue.ID)
	switch {
	case servers == nil:
		d.notice("Link %s to a Process first: a job's size is its time there.", queue.Name())
		return ""
	case readsStep(servers[0]):
		d.notice("The time of a step at %s has no known mean. Choose “Lowest first”, and give a formula.", servers[0].Name())
		return ""
	}
	label, time := "Work", servers[0].Time
	if d.FreeID(label) != strings.ToLower(label) {
		label += " at " + servers[0].Name()
	}
	work := d.addDrawn(label, time)
	d.notice("Added the attribute “%s”: each job's time in %s, now drawn as it arrives.", label, servers[0].Name())
	for _, n := range servers {
		if reflect.DeepEqual(n.Time, time) {
			n.Time = &model.Time{Dist: model.Live, Formula: work}
		} else {
			d.notice("The time in %s is another, and stays as it is.", n.Name())
		}
	}
	return work
}

func (d *Draft) dueDate() model.Formula {
	if ids := dispatch.DueDates(d.Model); ids != nil {
		return model.Formula(ids[0])
	}
	d.notice("Added the attribute “Due”, which each entity gets as it arrives.")
	return d.addDrawn("Due", dispatch.DueAfter(formula.Numeral(usualDelay(d.TimeUnit))))
}

// usualDelay is an hour or, in a model that counts in hours or days, a round number of those.
func usualDelay(unit model.TimeUnit) float64 { return max(2, model.Hour.Seconds()/unit.Seconds()) }

func (d *Draft) addDrawn(label string, value *model.Time) model.Formula {
	a := model.Attribute{ID: newid.ForValue(d.Model, label), Label: label, Value: value}
	d.Attributes = append(d.Attributes, a)
	return model.Formula(a.ID)
}

// returnWork gives the Processes after a Queue the time that an attribute took
// over, unless something else reads that.
func (d *Draft) returnWork(queue, id string) {
	at := slices.IndexFunc(d.Attributes, func(a model.Attribute) bool { return a.ID == id })
	if at < 0 || d.Attributes[at].Value == nil {
		return
	}
	trial := d.Clone()
	for _, n := range dispatch.Servers(trial, queue) {
		if n.Time.Formula == model.Formula(id) {
			n.Time = new(fields.Clone(*d.Attributes[at].Value))
		}
	}
	if !isRead(trial, id) {
		d.notice("The Process draws its own time again, so the attribute “%s” is gone.", d.NameOf(id))
		d.Nodes, d.Attributes = trial.Nodes, dropAt(d.Attributes, at)
	}
}

func (d *Draft) dropDueDate(id string) {
	at := slices.IndexFunc(d.Attributes, func(a model.Attribute) bool { return a.ID == id })
	if _, counted := dispatch.Allowance(d.Attributes[at]); counted && !isRead(d.Model, id) {
		d.notice("Nothing reads the attribute “%s” now, so it is gone.", d.NameOf(id))
		d.Attributes = dropAt(d.Attributes, at)
	}
}

// isRead reports whether a model uses a value, or one of its scenarios may.
func isRead(m *model.Model, id string) bool {
	for _, s := range m.Scenarios {
		for path, value := range s.Set {
			if strings.Contains(path, id) || bytes.Contains(value, []byte(id)) {
				return true
			}
		}
	}
	return fields.References(m, fields.Value)[id]
}

// followJobSizes keeps a line shortest job first when the time of its jobs changes.
func (d *Draft) followJobSizes(was *model.Graph) {
	var now *model.Model
	for i := range d.Nodes {
		n, old := &d.Nodes[i], was.Node(d.Nodes[i].ID)
		if n.OrderBy == "" || old == nil || old.OrderBy != n.OrderBy || dispatch.Of(d.before, old) != dispatch.ShortestJob {
			continue
		}
		if now == nil {
			now = d.Recalculated()
		}
		n.OrderBy = cmp.Or(dispatch.JobSize(now, n.ID), n.OrderBy)
	}
}
