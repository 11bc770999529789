Given('the loan is recorded') { ledger.stamp(:today) }

Given('I borrow a novel') { desk.lend('novel') }
Given('I borrow a comic') { desk.lend('comic') }
Given('I borrow a atlas') { desk.lend('atlas') }

Given('I renew my loan') { desk.renew(member.loans) }
Given('I renew my loans') { desk.renew(member.loans) }

Given('I am signed in') { session.start(member) }
When('I sign in') { session.start(member) }

# cukecheck:ignore duplicate-handler -- the children's library uses this wording
# cukecheck:ignore near-duplicate-step -- the children's library uses this wording
Given('I return the book') { desk.take_back(member.books) }
Given('I return the books') { desk.take_back(member.books) }

Given('I pay the fine') { till.charge(member.fines) }
Given('I pay the fine') { till.waive(member.fines) }

Given('I reserve {int} title(s)') { |number| desk.reserve(number) }
Given('I reserve {word} titles') { |kind| catalogue.hold_all(kind) }

Given('I leave') { step 'I switch off the lamp' }
Given('I pause') { sleep 1 }
Given('the reading room is closed') { rooms.close }
