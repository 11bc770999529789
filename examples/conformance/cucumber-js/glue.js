// A stream lists every definition, so each sample gets its own and no others.
import argumentSamples from './steps/arguments.js';
import attachmentSamples from './steps/attachments.js';
import hookSamples from './steps/hooks.js';
import outcomeSamples from './steps/outcomes.js';

const samples = { ...argumentSamples, ...attachmentSamples, ...hookSamples, ...outcomeSamples };
const register = samples[process.env.SAMPLE];
if (!register) throw new Error(`there is no glue for the sample ${process.env.SAMPLE}`);
register();
