// Package frame is the diagram and what surrounds it whatever is selected.
//
// The [Stage] keeps the diagram in step with the results and with Watch. The
// shelf, to its left, has the kinds of node and the model's types and resources;
// the toolbar is above it. The [MenuBar] gives each [Command], and the help lists
// their keys.
package frame
