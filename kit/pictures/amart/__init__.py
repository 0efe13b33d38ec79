"""A-Mart's art: the shop, its foods, stacks and receipts."""
