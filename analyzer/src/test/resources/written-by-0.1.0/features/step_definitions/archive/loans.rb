Given('the ledger is stamped') { ledger.stamp(:today) }
Given('a clerk marks the card') { ledger.stamp(:today) }

# cukecheck:ignore unused-definition -- for the stocktaking in spring
Given('the shelves are counted') { shelves.count_all }
