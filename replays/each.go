package replays

import (
	"iter"
	"sync"
)

// batchBytes is how much text a worker takes at once. A game takes so little time that handing each over would show.
const batchBytes = 128 << 10

// Each does some work on every log, up to jobs at a time, and gives the results in the order of the logs. It reads only
// a few batches ahead, so memory does not grow with the input.
func Each[T any](logs iter.Seq[*Log], jobs int, work func(*Log) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		if jobs <= 1 {
			for log := range logs {
				if !yield(work(log)) {
					return
				}
			}
			return
		}
		ordered, unclaimed, stop := make(chan *batch[T], 2*jobs), make(chan *batch[T], 2*jobs+2), make(chan struct{})
		defer close(stop)
		go deal(logs, ordered, unclaimed, stop)
		for range jobs {
			go func() {
				for b := range unclaimed {
					b.run(work)
				}
			}()
		}
		for b := range ordered {
			b.done.Wait()
			for _, result := range b.results {
				if !yield(result) {
					return
				}
			}
		}
	}
}

type batch[T any] struct {
	logs    []*Log
	results []T
	done    sync.WaitGroup
}

func (b *batch[T]) run(work func(*Log) T) {
	defer b.done.Done()
	b.results = make([]T, len(b.logs))
	for i, log := range b.logs {
		b.results[i] = work(log)
	}
}

func deal[T any](logs iter.Seq[*Log], ordered, unclaimed chan<- *batch[T], stop <-chan struct{}) {
	defer close(ordered)
	defer close(unclaimed)
	next, size := &batch[T]{}, 0
	send := func() bool {
		b := next
		next, size = &batch[T]{}, 0
		b.done.Add(1)
		select {
		case ordered <- b:
			unclaimed <- b
			return true
		case <-stop:
			return false
		}
	}
	const leastSize = 256
	for log := range logs {
		next.logs, size = append(next.logs, log), size+max(len(log.text), leastSize)
		// Whoever feeds standard input may be waiting for this game's answer.
		if (size >= batchBytes || log.File == Stdin) && !send() {
			return
		}
	}
	send()
}
