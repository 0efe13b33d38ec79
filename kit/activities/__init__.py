"""What lesson notebooks call, besides the games and `kit.practice`. One module holds a lesson's own."""
