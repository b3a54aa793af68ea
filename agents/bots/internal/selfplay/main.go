// Selfplay has the networks of "expert" play against themselves, and writes what they are to learn to stdout.
// tools/expert runs it. The arguments are the pairings.
package main

import (
	"bufio"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
)

// So many games make a batch for each network.
const gamesForCritic, gamesForPolicy = 40, 60

func main() {
	var t trainer
	path := flag.String("weights", "", "the networks")
	seed := flag.Uint64("seed", 0, "what the games follow from")
	games := flag.Int("games", 100, "how many to play")
	flag.Float64Var(&t.trace, "trace", 1, "the weight of the later turns in a position's outcome, against the next turn's verdict")
	flag.Float64Var(&t.examined, "examined", 0, "the share of the doubtful choices whose picks are simulated")
	flag.Parse()

	data, err := os.ReadFile(*path)
	if err != nil {
		log.Fatal(err)
	}
	t.weights, t.random = network.Load(data), rand.New(rand.NewPCG(*seed, 0))
	t.positions, t.choices = make([]batch, 1+*games/gamesForCritic), make([]batch, 1+*games/gamesForPolicy)
	pairings := make([]pairing, flag.NArg())
	for i := range pairings {
		if pairings[i], err = readPairing(flag.Arg(i)); err != nil {
			log.Fatal(err)
		}
	}
	// The games of a pairing come together, since the networks remember its objects.
	for game := range *games {
		place := (float64(game) + t.random.Float64()) / float64(*games)
		t.play(pairings[int(place*float64(len(pairings)))].deal(t.random))
	}

	out := bufio.NewWriter(os.Stdout)
	for _, b := range slices.Concat(t.positions, t.choices) {
		err = errors.Join(err, b.write(out))
	}
	if err := errors.Join(err, out.Flush()); err != nil {
		log.Fatal(err)
	}
}
