package flow

import (
	"slices"

	"sluice/engine/kernel"
)

// An entity that is ready, and has chosen a link into a collecting node, makes an offer there.

type offer struct {
	entity    *entity
	link      *link
	collector *collector
	value     float64 // of by
	standing  standing
	stands    bool // the link's while holds, so its rule has it
	sibling   *offer

	timer   kernel.Timer // for the batch's after
	overdue bool

	in         gathering
	prev, next *offer // in a lot's line
}

// offering is the offers of all the collecting nodes.
type offering struct {
	offers   []*offer // by their timers' ids
	spare    *offer
	made     perEntity[*offer] // the first of its siblings
	fallsDue kernel.Label
	doubtful []*doubt
}

// doubt is a link into a collecting node whose while may have changed.
type doubt struct {
	sender *sender
	link   *link
	while  *live
	raised bool
}

// sender follows the line of a node that feeds collecting nodes.
type sender struct {
	sifter
	wait
	*collecting
	chooser *chooser
	to      []*collector // by link out; nil where it leads elsewhere
}

func (all *collecting) followSenders() {
	senders := map[*node]*sender{}
	for _, c := range all.collectors {
		if c.files != nil {
			continue
		}
		for _, l := range c.node.feeders {
			n := l.from
			if senders[n] == nil {
				d := &sender{sifter: n.sifter, wait: n.lineWait, collecting: all, chooser: all.sim.choosers[n.index], to: make([]*collector, len(n.links))}
				senders[n], n.sifter, n.lineWait = d, d, d
			}
			senders[n].to[l.outAt] = c
			senders[n].watchCondition(l)
		}
	}
}

func (d *sender) watchCondition(l *link) {
	if while := d.chooser.ways[l.outAt].while; while != nil {
		own := &doubt{sender: d, link: l, while: while}
		d.sim.watch(while, func() {
			if !own.raised {
				own.raised, d.doubtful = true, append(d.doubtful, own)
				d.to[l.outAt].look()
			}
		})
	}
}

// reviewConditions comes between moves, when a while can be worked out.
func (all *collecting) reviewConditions() {
	for _, d := range all.doubtful {
		d.raised = false
		first := d.link.from.strand.first
		if first == nil || !d.while.isPersonal && d.isAsItWas(all.sim.holds(d.while, nil)) {
			continue
		}
		for e := first; e != nil; e = e.next {
			if o := all.offerOf(e, d.link); o != nil {
				o.review()
			}
		}
	}
	all.doubtful = all.doubtful[:0]
}

// reviewOffers follows a change in the types that the links admit.
func (d *sender) reviewOffers(n *node) {
	for e := n.strand.first; e != nil; e = e.next {
		for o := *d.made.of(e); o != nil; o = o.sibling {
			o.review()
		}
	}
}

// isAsItWas reports whether all the offers agree already with a while that is the same for all.
func (d *doubt) isAsItWas(holds bool) bool {
	counts := d.sender.to[d.link.outAt].counts[d.link.inAt]
	return holds && counts.standing == counts.made || !holds && counts.standing == 0
}

// offerCounts is of one link.
type offerCounts struct{ made, standing int }

func (o *offer) counts() *offerCounts { return &o.collector.counts[o.link.inAt] }

func (all *collecting) offerOf(e *entity, l *link) *offer {
	o := *all.made.of(e)
	for o != nil && o.link != l {
		o = o.sibling
	}
	return o
}

func (d *sender) joined(e *entity) {
	d.sifter.joined(e)
	for at, c := range d.to {
		l := e.node.links[at]
		if c == nil || !d.chooser.chose(e, l) {
			continue
		}
		o := d.newOffer()
		o.entity, o.link, o.collector, o.standing = e, l, c, e.node.standingOf(e)
		if c.by != nil {
			o.value = d.sim.value(c.by, e)
		}
		if after := c.node.Collect.After; after != nil {
			d.sim.Set(&o.timer, d.sim.Now()+kernel.FromUnits(*after))
		}
		o.sibling, *d.made.of(e) = *d.made.of(e), o
		o.counts().made++
		o.review()
	}
}

func (all *collecting) newOffer() *offer {
	if all.spare == nil {
		all.spare = new(offer)
		all.spare.timer.Label, all.spare.timer.ID = all.fallsDue, int32(len(all.offers))
		all.offers = append(all.offers, all.spare)
	}
	o := all.spare
	all.spare, o.value, o.overdue = o.sibling, 0, false
	return o
}

func (d *sender) leaving(e *entity) {
	d.sifter.leaving(e)
	made := d.made.of(e)
	for o := *made; o != nil; o = *made {
		o.stand(false)
		o.counts().made--
		d.sim.Cancel(&o.timer)
		*made, o.sibling, d.spare = o.sibling, d.spare, o
	}
}

func (o *offer) review() { o.stand(o.entity.accepts(o.link)) }

func (o *offer) stand(stands bool) {
	switch {
	case stands == o.stands:
	case stands:
		o.counts().standing++
		o.collector.rule.gather(o)
	default:
		o.counts().standing--
		o.collector.rule.scatter(o)
	}
	o.stands = stands
}

func (o *offer) fallDue() {
	if o.overdue = true; o.stands {
		lot, _ := o.in.(*lot)
		lot.overdue++
		o.collector.noteChange(lot)
	}
}

// The wait for a set.

func (d *sender) obstacle(t tracer, e *entity) obstacle {
	for o := *d.made.of(e); o != nil; o = o.sibling {
		if o.stands {
			return o.obstacle(t)
		}
	}
	return d.wait.obstacle(t, e)
}

func (o *offer) obstacle(t tracer) obstacle {
	found := t.whyClosed(o.link.dest)
	if f, _ := o.in.assess(); f == noSet || o.link.dest.isOpen() || o.collector.rule.isLeftOver(t, o) {
		found = o.collector.rule.lacking(t, o)
	}
	if found.via == nil {
		found.via = o.link
	}
	return found
}

func (d *sender) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	return *d.made.of(e) == nil && d.wait.heldBy(j, e, visit)
}

func (d *sender) couldEnd() bool {
	return d.wait.couldEnd() || slices.ContainsFunc(d.to, func(c *collector) bool {
		if c == nil {
			return false
		}
		c.assess()
		return c.rule.couldChange() || c.ready[full].Len()+c.ready[short].Len() > 0 && c.node.couldOpen()
	})
}
