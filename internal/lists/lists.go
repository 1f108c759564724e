// Package lists has the few things that package slices lacks. None changes its argument.
package lists

// Keep lists the items that are wanted. It is nil if none is.
func Keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Without lists the items that are not among the others. It is nil if all are.
func Without[T comparable](items, others []T) []T {
	in := Set(others)
	return Keep(items, func(item T) bool { return !in[item] })
}

// Map lists what a function makes of each item. It is nil only if the items are.
func Map[From, To any](items []From, one func(From) To) []To {
	if items == nil {
		return nil
	}
	made := make([]To, len(items))
	for i, item := range items {
		made[i] = one(item)
	}
	return made
}

// First is at most so many items from the front.
func First[T any](items []T, most int) []T { return items[:min(most, len(items))] }

// Set is true for each of the items.
func Set[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}
