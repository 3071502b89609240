package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A choice is a --format flag, which takes one of a few words. The first is its default.
type choice struct {
	value   string
	allowed []string
}

func newChoice(allowed ...string) *choice { return &choice{allowed[0], allowed} }

func (c *choice) register(cmd *cobra.Command) {
	cmd.Flags().Var(c, "format", "the output's format")
	complete(cmd, "format", c.allowed)
}

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// complete has the shell offer words for a flag of cmd.
func complete[S ~string](cmd *cobra.Command, flag string, words []S) {
	var offered []string
	for _, word := range words {
		offered = append(offered, string(word))
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(offered, cobra.ShellCompDirectiveNoFileComp)))
}
