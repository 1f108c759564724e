// Package formula reads, checks, rewrites and compiles the formulas of a model.
// It knows no nodes and no random numbers.
//
// [Parse] gives a tree of [Term] values. [Names] says what a model's ids stand
// for, and whether a formula may be used in a place that [Reads] only so much.
// [Compile] turns the arithmetic into closures, and leaves names, the model's
// state and draws to its caller.
//
// Every value is a number. NaN stands for no value, as after a division by 0,
// and spreads to the result as an error does in a spreadsheet.
//
// A formula is stored as the text that its user typed, so [Replace] and [Scale]
// splice that text and never print a tree.
package formula
