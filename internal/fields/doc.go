// Package fields reads what is declared beside each field of a model, and walks
// a model by it, so that no other package keeps a list of fields.
//
// A [Field] is a declaration, and a [Spot] is one value of it in one model. The
// declaration is the field's tags:
//
//	json     its name
//	label    its name in words; by default, from its name
//	short    what it is called after its owner's name: "Customers gap"
//	help     one plain line
//	on       the kinds of node that have it, or "any"
//	unit     time, rate, speed or number; or outer, for that of the field around it
//	range    from 0 (the default), above 0, whole from 0, whole from 1 or any
//	refers   node, resource, type or value: what its ids, or its keys, name
//	only     the keywords that it may have, if not all of its type's
//	defines  the sort of name that a list's ids are in formulas; after "or", the
//	         one that it defines when empty
//	reads    what a formula may read here: entity, stay (a route's step too),
//	         steady (what can be waited on), figures, or outer. A text with this
//	         tag is a formula. Without it, a number's formula reads parameters
//	default  the number that a file means by leaving it out
//	vary     the heading under which studies offer its numbers, or never
//	is       required; looks, if no run depends on it; inline, if paths skip its
//	         name; untyped, if nothing in it can read an entity or differ by type;
//	         partial, if it is a time that may leave types out; assignment, if
//	         its formulas set something; column, if its ids go by position
//	unless   the list that can stand in for a required field
//	since    the project format that first had it, if not 1. Words after the
//	         number narrow that to those values: "2 least_busy, 3 route"
//
// A tag that is left out errs on the safe side, except that no unit is safe:
// [Of] panics on a number without one, as on a tag that it cannot read.
//
// A struct that ends with a field of type [Formulas] takes a formula for any of
// its numbers. A [Site] is one formula, of either sort.
//
// The package knows no model. Types that need more than tags announce it once,
// through [Keyword], [Union] and [Unitless].
package fields
