package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/build"
)

func helpCommand() command {
	return command{
		name:    "help",
		usage:   "[SUBCOMMAND | protocol]",
		summary: "explain a subcommand, or how to write an adapter",
		setup:   func(*pflag.FlagSet) action { return help },
	}
}

func help(args []string) (int, error) {
	switch {
	case len(args) == 0:
		return statusOK, printText(overview())
	case args[0] == "protocol":
		return statusOK, printText(rollproof.Protocol())
	}
	c, err := findCommand(args[0], "protocol")
	if err != nil {
		return 0, err
	}
	return statusOK, printText(c.help())
}

func overview() string {
	var b strings.Builder
	b.WriteString("conform checks implementations of provably fair dice.\n\nUsage: conform SUBCOMMAND [flags]\n\n")
	for _, c := range commands() {
		fmt.Fprintf(&b, "  %-9s%s\n", c.name, c.summary)
	}
	b.WriteString("\n`conform help protocol` tells how to write an adapter.\n`conform --version` names the build and its vectors.\n")
	return b.String()
}

func (c command) help() string {
	flags, _ := c.flags()
	text := fmt.Sprintf("conform %s: %s\n\nUsage: %s\n", c.name, c.summary,
		strings.TrimSpace("conform "+c.name+" "+c.usage))
	if c.details != "" {
		text += "\n" + c.details + "\n"
	}
	if flags.HasFlags() {
		text += "\n" + flags.FlagUsages()
	}
	if c.appendix != nil {
		text += c.appendix()
	}
	return text
}

func printVersion() error {
	set, err := openVectors("")
	if err != nil {
		return err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "conform %s\nvectors %s\n", build.Version(), set.Digest())
	for _, profile := range set.Manifest.Profiles {
		cases := 0
		for _, file := range profile.Files {
			cases += file.Count
		}
		fmt.Fprintf(&text, "  %s, spec %s: %d cases\n", profile.Name, profile.Spec, cases)
		if known := set.Known(profile); len(known.Versions) > 1 {
			fmt.Fprintf(&text, "    --spec takes %s\n", known.VersionNames())
		}
	}
	return printText(text.String())
}
