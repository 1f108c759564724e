// Package results shows figures.
//
// The [Panel] is the tabs under the diagram: a run's figures, a banner with whatever
// should make the user doubt them, and the model's problems. A [Page] is sentences,
// charts and tables that scroll; the studies show their answers on one too.
package results
