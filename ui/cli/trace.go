package cli

import (
	"bufio"
	"strconv"

	"sluice/engine/result"
)

// traceTo streams transitions as CSV. No id or state needs quoting.
func traceTo(w *bufio.Writer) func(result.Transition) error {
	_, _ = w.WriteString("replication,time,entity,node,from,to\n") // a failure stays with w
	return func(t result.Transition) error {
		row := strconv.AppendInt(w.AvailableBuffer(), int64(t.Replication), 10)
		row = t.Time.Append(append(row, ','))
		row = strconv.AppendInt(append(row, ','), t.Entity, 10)
		for _, text := range []string{t.Node, t.From, t.To} {
			row = append(append(row, ','), text...)
		}
		_, err := w.Write(append(row, '\n'))
		return err
	}
}
