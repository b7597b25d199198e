import { test } from 'vitest';
import { readSceneFile } from '../../../../hosts/node/files';
import { ENGINES_FOLDER } from '../../../../testing/worlds';
import { openSandbox } from '../../testing/rig';
import { ragdollScene } from '../../../../benchmarks/small-scenes';
import { ragdollEdit } from '../../../../../core/document/operations/rigs/ragdoll';
import { vehicleEdit } from '../../../../../core/document/operations/rigs/vehicle';
import { writeScene } from '../../../../../core/formats/scene/write-scene';
import { answersOf } from '../../timeline/queries';
import { validateBytes } from 'gltf-validator';
import { joinBytes } from '../../../../../core/formats/files/bytes';
import { appendFileSync,writeFileSync } from 'node:fs';
const log=(...a)=>appendFileSync('/tmp/rigs/log',a.join(' ')+'\n');
test('w',()=>writeFileSync('/tmp/rigs/twenty.tumble',writeScene(ragdollScene(20).scene,new Map())));
for (const [m,op] of [['starter-kit-basic-scene/character-soldier.glb',ragdollEdit],['starter-kit-racing/vehicle-truck-red.glb',vehicleEdit]])
test(m, async()=>{const rig=openSandbox('jolt',await readSceneFile('/work/shared/samples/models/'+m,ENGINES_FOLDER));
rig.editor.edit('r',op(rig.editor.settled,[...rig.editor.settled.entities.keys()]));rig.run(3);
for(const q of ['poses','physics','export']){try{const b=joinBytes(await answersOf(rig.timeline,async()=>{})[q]({format:'glb',from:0,to:3}));const {issues}=await validateBytes(b);log(m,q,[...new Set(issues.messages.filter(x=>x.severity==0).map(x=>x.code))],rig.refusals())}catch(e){log(m,q,'THROW',e.message)}}},100000);
