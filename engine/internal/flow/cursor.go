package flow

import "github.com/google/btree"

// cursorInLine remembers how far a line has been searched in vain, so that
// nobody is asked the same thing twice.
type cursorInLine struct {
	node     *node
	from     *entity // nobody before it will do; nil if nobody will
	possible int     // in the line

	// One that is often rewound lists those who are possible, to step over the rest.
	list *btree.BTreeG[standing]
}

func (c *cursorInLine) keepList() { c.list = btree.NewG(indexDegree, standing.isBefore) }

// joined is told of those who are possible.
func (c *cursorInLine) joined(e *entity) {
	if c.possible++; c.from == nil || c.node.standsBefore(e, c.from) {
		c.from = e
	}
	if c.list != nil {
		c.list.ReplaceOrInsert(c.standingOf(e))
	}
}

func (c *cursorInLine) leaving(e *entity, wasPossible bool) {
	c.possible -= oneIf(wasPossible)
	if c.possible == 0 {
		c.from = nil
	} else if c.from == e {
		c.advance()
	}
	if wasPossible && c.list != nil {
		c.list.Delete(c.standingOf(e))
	}
}

func (c *cursorInLine) standingOf(e *entity) standing {
	own := c.node.standingOf(e)
	own.entity = e
	return own
}

func (c *cursorInLine) advance() {
	e := c.from
	if c.list == nil {
		c.from = e.next
		return
	}
	c.from = nil
	c.list.AscendGreaterOrEqual(c.standingOf(e), func(other standing) bool {
		if other.entity != e {
			c.from = other.entity
		}
		return c.from == nil
	})
}

func (c *cursorInLine) rewind() {
	switch {
	case c.possible == 0:
	case c.list != nil:
		first, _ := c.list.Min()
		c.from = first.entity
	default:
		c.from = c.node.strand.first
	}
}

func (c *cursorInLine) find(willDo func(*entity) bool) *entity {
	for c.from != nil && !willDo(c.from) {
		c.advance()
	}
	return c.from
}
