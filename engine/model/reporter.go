package model

import (
	"cmp"
	"fmt"
)

// reporter records problems with one subject, which it words only when needed.
type reporter struct {
	*checker
	subject func() Problem
	remedy  Mend
}

func (c *checker) at(place string) reporter { return c.about(Problem{Place: place}) }

func (c *checker) about(subject Problem) reporter {
	return reporter{checker: c, subject: func() Problem { return subject }}
}

func (c *checker) atNode(n *Node) reporter { return reporter{checker: c, subject: n.subject} }

// atNodes is for a problem that several nodes share. It also names them.
func (c *checker) atNodes(indices []int) (reporter, string) {
	var ids, names []string
	for _, i := range indices {
		n := &c.model.Nodes[i]
		ids, names = append(ids, n.ID), append(names, mention(n.Label, n.ID))
	}
	subject := c.model.Nodes[indices[0]].subject()
	subject.Nodes = ids
	return c.about(subject), inWords(names)
}

func (c *checker) atLink(i int) reporter {
	return reporter{checker: c, subject: func() Problem {
		l, p := &c.model.Links[i], Problem{Link: &i}
		for _, id := range []string{l.From, l.To} {
			if c.Node(id) != nil {
				p.Nodes = append(p.Nodes, id)
			}
		}
		p.Place = linkPlace(cmp.Or(c.Node(l.From), &Node{ID: l.From}), cmp.Or(c.Node(l.To), &Node{ID: l.To}))
		return p
	}}
}

func (r reporter) mend(remedy Mend) reporter {
	r.remedy = remedy
	return r
}

func (r reporter) fail(format string, args ...any) {
	p := r.subject()
	p.Message, p.Mend = fmt.Sprintf(format, args...), r.remedy
	r.errors = append(r.errors, p)
}

func (r reporter) warn(format string, args ...any) {
	p := r.subject()
	p.Message, p.Mend, p.Warning = fmt.Sprintf(format, args...), r.remedy, true
	r.warnings = append(r.warnings, p)
}
