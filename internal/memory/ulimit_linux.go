package memory

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// fromUlimit is what ulimit -v and -d leave. Go reserves over a gigabyte of
// addresses as it starts, which count against the first.
func fromUlimit() (uint64, error) {
	pages, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return 0, err
	}
	var all, data, other uint64
	if _, err := fmt.Sscan(string(pages), &all, &other, &other, &other, &other, &data); err != nil {
		return 0, err
	}
	return min(left(syscall.RLIMIT_AS, all), left(syscall.RLIMIT_DATA, data)), nil
}

func left(resource int, pagesTaken uint64) uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil {
		return math.MaxUint64
	}
	return limit.Cur - min(limit.Cur, pagesTaken*uint64(os.Getpagesize()))
}
