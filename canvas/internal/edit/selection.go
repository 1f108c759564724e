// Package edit declares canvas.Selection, where the first release declared it.
// The edits themselves are in the top-level internal/edit, since the window needs them too.
package edit

import own "sluice/internal/edit"

// Selection is the editor's own, with only the methods that are promised.
type Selection own.Selection

// IsEmpty reports whether nothing is selected.
func (s Selection) IsEmpty() bool { return own.Selection(s).IsEmpty() }

// Equal reports whether both select the same things in the same order.
func (s Selection) Equal(t Selection) bool { return own.Selection(s).Equal(own.Selection(t)) }
