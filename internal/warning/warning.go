// Package warning writes and reads what a result warns of, for the engine, the
// window, the report and the command line alike.
package warning

import "sluice/engine/result"

// Add puts a warning in both of a result's lists.
func Add(r *result.Result, w result.Warning) {
	r.Warnings, r.WarningDetails = append(r.Warnings, w.Text), append(r.WarningDetails, w)
}

// All has an item for each of a result's warnings. It has only the Text of one
// with no details, as are all those that the first release stored.
func All(r *result.Result) []result.Warning {
	details := map[string]result.Warning{}
	for _, w := range r.WarningDetails {
		details[w.Text] = w
	}
	all := make([]result.Warning, len(r.Warnings))
	for i, text := range r.Warnings {
		all[i] = details[text]
		all[i].Text = text
	}
	return all
}
