"""What the subcommands of `sawbones` do. They speak plain English, to the host."""
